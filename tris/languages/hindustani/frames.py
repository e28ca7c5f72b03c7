"""Verb frames: what each verb took in the training treebank."""

import csv
from functools import cache
from typing import NamedTuple

from tris.files import SHIPPED


class Frame(NamedTuple):
    """`roles` gives each usual role its usual postposition, which may be none."""

    transitive: bool
    roles: dict[str, str]


@cache
def frames(code: str) -> dict[str, Frame]:
    """By the verb's stem. `python -m tris.training.parsers` writes the file."""
    with (SHIPPED / code / "frames.tsv").open(encoding="utf-8", newline="") as file:
        return {
            stem: Frame(kind == "transitive", dict(role.partition("=")[::2] for role in roles))
            for stem, kind, *roles in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        }
