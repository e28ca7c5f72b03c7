"""Read text files as people save them, and write files whole or not at all."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

import webencodings

from tris.errors import InputError

STANDARD_INPUT = "-"
_CHUNK = 1 << 16


def name_of(path: str | Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def read_lines(path: str | Path) -> Iterator[str]:
    """Lines with their endings, from UTF-8 or, where a byte-order mark says so, UTF-16."""
    name, unfinished, number = name_of(path), "", 0
    try:
        with (
            nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb") as f
        ):
            chunks = iter(lambda: f.read(max(_CHUNK, len(unfinished))), b"")
            for text in webencodings.iter_decode(chunks, "utf-8", errors="strict")[0]:
                if "\0" in text:
                    raise InputError(f"{name}: not plain text. Save it as UTF-8 text.")
                *lines, unfinished = io.StringIO(unfinished + text, newline="").readlines()
                number += len(lines)
                yield from lines
    except OSError as error:
        raise InputError(f"{name}: cannot read it: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        number += 1 + unfinished.count("\n") + error.object.count(b"\n", 0, error.start)
        raise InputError(f"{name}, line {number}: not UTF-8. Save it as UTF-8 text.") from error
    if unfinished:
        yield unfinished


def read_text(path: str | Path) -> str:
    return "".join(read_lines(path))


def make_folder(path: str | Path) -> Path:
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot make this folder: {error.strerror}.") from error
    return Path(path)


def write_text(path: str | Path, text: str) -> None:
    with write_atomically(path) as file:
        file.write(text)


@contextmanager
def write_atomically(path: str | Path) -> Iterator[TextIO]:
    """What stood at `path` is replaced only when the block ends without an error."""
    target = Path(path)
    if target.exists() and not target.is_file() and not target.is_dir():
        with target.open("w", encoding="utf-8", newline="") as device:  # /dev/null, or a pipe
            yield device
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.is_dir():
            raise InputError(f"{path}: cannot write it: it is a folder.")
        stream = draft.open("w", encoding="utf-8", newline="")
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from error
    try:
        with stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
