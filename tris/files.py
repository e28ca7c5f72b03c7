"""Read text files as people save them, and write files whole or not at all."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TextIO

import webencodings

from tris.errors import InputError

STANDARD_INPUT = "-"
SHIPPED = Path(__file__).parent / "models"
_CHUNK = 1 << 16
_DOCUMENTS = {
    (b"%PDF-", ".pdf"): "a PDF. Convert it to text first: pdftotext FILE.pdf",
    (
        b"PK\x03\x04",
        ".docx",
    ): "a .docx, a spreadsheet or another zipped file. Save a spreadsheet as CSV; "
    "convert a document first: pandoc FILE.docx -t gfm -o FILE.md",
    (b"\xd0\xcf\x11\xe0", ".xls"): "an old Word or Excel file. Save it as text or CSV first.",
    (b"{\\rtf", ".rtf"): "an RTF document. Convert it first: pandoc FILE.rtf -t gfm -o FILE.md",
}


def name_of(path: str | Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def suffix_of(path: str | Path) -> str:
    """In lower case, and from under any .gz."""
    return Path(str(path).lower().removesuffix(".gz")).suffix


def read_lines(path: str | Path, keep_bad_bytes: bool = False) -> Iterator[str]:
    """Lines with their endings, from UTF-8 or, where a byte-order mark says so, UTF-16.

    With `keep_bad_bytes`, a byte that is not UTF-8 comes through as a lone surrogate.
    """
    name, unfinished, number = name_of(path), "", 0
    errors = "surrogateescape" if keep_bad_bytes else "strict"
    try:
        with _opened(path) as file:
            opening = file.read(_CHUNK)
            for (signature, suffix), advice in _DOCUMENTS.items():
                if opening.startswith(signature) or suffix_of(path) == suffix:
                    raise InputError(f"{name}: {advice}")
            chunks = chain([opening], iter(lambda: file.read(max(_CHUNK, len(unfinished))), b""))
            for text in webencodings.iter_decode(chunks, "utf-8", errors)[0]:
                if "\0" in text:
                    raise InputError(f"{name}: not plain text. Save it as UTF-8 text.")
                *lines, unfinished = io.StringIO(unfinished + text, newline="").readlines()
                number += len(lines)
                yield from lines
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{name}: cannot read it: {cause}.") from error
    except UnicodeDecodeError as error:
        number += 1 + unfinished.count("\n") + error.object.count(b"\n", 0, error.start)
        raise InputError(f"{name}, line {number}: not UTF-8. Save it as UTF-8 text.") from error
    if unfinished:
        yield unfinished


def _opened(path: str | Path) -> AbstractContextManager[BinaryIO | gzip.GzipFile]:
    if path == STANDARD_INPUT:
        return nullcontext(sys.stdin.buffer)
    if Path(path).suffix.lower() == ".gz":
        return gzip.open(path)
    return Path(path).open("rb")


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
    with write_bytes(path) as file, io.TextIOWrapper(file, "utf-8", newline="") as text:
        yield text


@contextmanager
def write_bytes(path: str | Path) -> Iterator[BinaryIO]:
    """What stood at `path` is replaced only when the block ends without an error."""
    target = Path(path)
    if target.exists() and not target.is_file() and not target.is_dir():
        with target.open("wb") as device:  # /dev/null, or a pipe
            yield device
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.is_dir():
            raise InputError(f"{path}: cannot write it: it is a folder.")
        stream = draft.open("wb")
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
