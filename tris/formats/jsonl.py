"""JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tris.errors import InputError
from tris.files import name_of, read_lines


def read_objects(path: str | Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each line's place, for messages, and its object with keys in lower case."""
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            place = f"{name_of(path)}, line {number}"
            yield place, parse_object(line, place)


def parse_object(line: str, place: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
        json.dumps(record, ensure_ascii=False).encode()  # half a surrogate pair is not text
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "it holds no valid text"
        raise InputError(f"{place}: broken JSON: {cause}. Write one object a line.") from error
    if not isinstance(record, dict):
        raise InputError(f'{place}: expected an object, such as {{"source": "…"}}.')
    return {key.strip().lower(): value for key, value in record.items()}


def text_field(record: dict[str, Any], name: str, place: str) -> str:
    value = record.get(name)
    if not isinstance(value, str):
        raise InputError(f'{place}: the field "{name}" is missing or is not text.')
    return value


def json_line(record: object) -> str:
    line = json.dumps(record, ensure_ascii=False)
    for separator in "\x85\u2028\u2029":  # some readers break lines at these
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line + "\n"
