"""Start-up time, growth with the input, and the gain from a second process. Needs two idle cores.

python benchmarks/scaling.py $TRIS_DATA/wikisplit/tune.jsonl
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tris.training import read_examples

TRIS = [sys.executable, "-m", "tris"]


def measured(*command: str | Path) -> tuple[float, float]:
    """Seconds on the clock, and the peak memory of its largest process in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("--lines", type=int, default=2000, help="in the smaller input")
    args = parser.parse_args()
    help_, stanza = (
        min(measured(*command)[0] for _ in range(3))
        for command in ([*TRIS, "--help"], [sys.executable, "-c", "import stanza"])
    )
    print(f"tris --help {help_:.2f} s, import stanza {stanza:.2f} s: {help_ / stanza:.2f}")
    sources = [example.source + "\n" for example in read_examples(args.set)]
    with tempfile.TemporaryDirectory() as scratch:
        runs = []
        for name, lines, jobs in (("a", 1, 1), ("b", 10, 1), ("c", 10, 2)):
            text = Path(scratch, name)
            text.write_text("".join(islice(cycle(sources), lines * args.lines)), "utf-8")
            options = ("--lines", "--jobs", str(jobs), "-o", f"{text}.out")
            runs.append(measured(*TRIS, "simplify", text, *options))
            print(f"{lines * args.lines} lines × {jobs}: {runs[-1][0]:.1f} s, {runs[-1][1]:.0f} MB")
        same = Path(scratch, "b.out").read_bytes() == Path(scratch, "c.out").read_bytes()
    small, large, parallel = runs
    print(f"10 × input: time × {large[0] / small[0]:.2f}, memory × {large[1] / small[1]:.2f}")
    print(f"--jobs 2: {large[0] / parallel[0]:.2f} times as fast; the same output: {same}")


if __name__ == "__main__":
    main()
