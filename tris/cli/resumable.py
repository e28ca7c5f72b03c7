"""An output file that a killed run can take up again."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TextIO

import portalocker

from tris.errors import InputError
from tris.files import write_text

log = logging.getLogger(__name__)


@dataclass
class Progress:
    """What is safely on disk. `job` is a hash of the input, the models and the options."""

    job: str = ""
    batches: int = 0
    records: int = 0
    size: int = 0
    failed: bool = False


class Output:
    def __init__(self, stream: TextIO, progress: Progress, state: Path | None = None) -> None:
        self.stream, self.progress, self._state = stream, progress, state

    def finish_batch(self) -> None:
        self.progress.batches += 1
        self.stream.flush()
        if self._state:
            os.fsync(self.stream.fileno())
            self.progress.size = os.fstat(self.stream.fileno()).st_size
            write_text(self._state, json.dumps(asdict(self.progress)))


@contextmanager
def resumable(path: str | Path, job: str) -> Iterator[Output]:
    """Work goes to FILE.partial, which replaces FILE at the end."""
    target = Path(path).resolve()
    partial, state = (target.with_name(target.name + end) for end in (".partial", ".partial.json"))
    if partial.exists() and partial.stat().st_size and not state.exists():
        raise InputError(
            f"{partial} is in the way, and {state.name} is missing. Move or delete it."
        )
    try:
        stream = partial.open("a", encoding="utf-8", newline="")
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from error
    with stream:
        try:
            portalocker.lock(stream, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.LockException as error:
            raise InputError(f"{path}: another run is writing it.") from error
        if target.exists():
            partial.chmod(target.stat().st_mode | 0o200)
        progress = _recovered(state, job, partial.stat().st_size)
        write_text(state, json.dumps(asdict(progress)))
        stream.truncate(progress.size)
        try:
            yield Output(stream, progress, state)
        except BaseException:
            if not progress.batches:
                partial.unlink()
                state.unlink()
            raise
    partial.replace(target)
    state.unlink()


def _recovered(state: Path, job: str, size: int) -> Progress:
    with suppress(OSError, ValueError, TypeError):
        progress = Progress(**json.loads(state.read_bytes()))
        if progress.job == job and progress.size <= size:
            log.info("Resuming after record %d.", progress.records)
            return progress
    if size:
        log.info("The input, model or options differ from the unfinished run's: starting again.")
    return Progress(job)
