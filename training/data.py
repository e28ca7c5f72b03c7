"""Read the data that a config names."""

from collections.abc import Iterable
from pathlib import Path

from tris.config import DataFile, data_path
from tris.formats.examples import Example, read_examples


def read_data(entries: Iterable[DataFile], config: Path, limit: int | None = None) -> list[Example]:
    examples = []
    for entry in entries:
        names = [entry] if isinstance(entry, str) else entry
        examples += read_examples(*(data_path(name, config) for name in names))[:limit]
    return examples
