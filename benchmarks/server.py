"""Start `tris serve`, keep 8 clients busy on it for a minute, and time a refusal meanwhile.

python benchmarks/server.py
"""

import argparse
import random
import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import httpx

from tris.config import shipped_folder
from tris.training import read_examples

CLIENTS = 8


def client(url: str, seed: int, texts: list[str], until: float) -> list[tuple[int, float]]:
    rng, answers = random.Random(seed), []
    with httpx.Client(timeout=60, trust_env=False) as http:
        while time.monotonic() < until:
            response = http.post(url, json={"text": "\n\n".join(rng.sample(texts, 3)), "k": 5})
            answers.append((response.status_code, response.elapsed.total_seconds()))
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    samples = ("sample.jsonl", "sample-hi.jsonl")
    texts = [e.source for name in samples for e in read_examples(shipped_folder() / name)]
    command = [sys.executable, "-m", "tris", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            url = re.findall(r"http://\S+", server.stderr.readline())[0] + "/api/simplify"
            httpx.post(url, json={"text": "\n\n".join(texts)}, timeout=120, trust_env=False)
            until = time.monotonic() + args.seconds
            with ThreadPoolExecutor(CLIENTS) as pool:
                running = [pool.submit(client, url, n, texts, until) for n in range(CLIENTS)]
                time.sleep(args.seconds / 2)
                refusal = httpx.post(url, json={"text": "word " * 25_000}, trust_env=False)
                answers = [answer for future in running for answer in future.result()]
        finally:
            server.terminate()
    usual, refused = median(t for _, t in answers), refusal.elapsed.total_seconds()
    print(f"{len(answers)} requests by status: {dict(Counter(status for status, _ in answers))}")
    print(f"Median {1000 * usual:.0f} ms, slowest {1000 * max(t for _, t in answers):.0f} ms")
    print(
        f"125 KB: {refusal.status_code} in {1000 * refused:.0f} ms, {refused / usual:.2f} × median"
    )


if __name__ == "__main__":
    main()
