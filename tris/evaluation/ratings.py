"""Blind rating sheets for people, and what their answers come to."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

import regex

from tris.config import Section
from tris.errors import InputError
from tris.evaluation.rouge import Text
from tris.evaluation.scales import PAIR, PAIR_VALUES, QUESTIONS, points
from tris.files import make_folder, read_text, write_text
from tris.formats.tables import read_table, write_sheet

Answers = dict[tuple[str, str], int]  # by item and criterion


class KeyItem(Section):
    systems: tuple[str, ...]
    complexity: str


class Key(Section):
    """Which system made each item. Raters must not see it."""

    format_version: Literal[1]
    scale: Literal["0-3", "1-3", "1-5", "pair"]
    items: dict[str, KeyItem]

    @classmethod
    def load(cls, path: str | Path) -> "Key":
        try:
            return cls.checked(json.loads(read_text(path)), f"{path}: not a ratings key")
        except json.JSONDecodeError as error:
            raise InputError(f"{path}: not a ratings key. Give key.json first.") from error


def write_sheets(
    folder: str | Path,
    sources: Sequence[tuple[str, str]],
    outputs: Mapping[str, Sequence[Text]],
    scale: str,
    raters: int,
    seed: int,
) -> list[Path]:
    """`sources` are texts with their complexity. Every rater gets every item, in another order."""
    if scale == PAIR and len(outputs) != 2:
        raise InputError(f"The pair scale compares two systems, not {len(outputs)}.")
    folder, rng = make_folder(folder), random.Random(seed)
    paths = [folder / f"sheet-{number}.csv" for number in range(1, raters + 1)]
    if taken := next((path for path in (folder / "key.json", *paths) if path.exists()), None):
        raise InputError(f"{taken} exists, and ratings may depend on it. Choose another folder.")
    items = [
        (number, systems)
        for number in range(len(sources))
        for systems in ([rng.sample(list(outputs), 2)] if scale == PAIR else [[s] for s in outputs])
    ]
    rng.shuffle(items)
    # A tag from the content keeps one study's sheet from being scored with another's key.
    tag = "".join(random.Random(repr((sources, items))).choices("bcdfghkmnpqrstvwxz", k=3))
    rows, key = [], {}
    for place, (number, systems) in enumerate(items, 1):
        source, complexity = sources[number]
        key[f"{tag}_{place}"] = {"systems": systems, "complexity": complexity}
        texts = [" ".join(outputs[system][number]) for system in systems]
        rows.append([f"{tag}_{place}", source, *texts, *[""] * len(QUESTIONS)])
    header = ["item", "source", *(["output A", "output B"] if scale == PAIR else ["output"])]
    for path in paths:
        write_sheet(path, [*_guide(scale), [], [*header, *QUESTIONS], *rng.sample(rows, len(rows))])
    stored = {"format_version": 1, "scale": scale, "items": key}
    write_text(folder / "key.json", json.dumps(stored, indent=1, ensure_ascii=False) + "\n")
    return paths


def _guide(scale: str) -> list[list[str]]:
    return [
        [criterion, question, *(f"{a}: {b}" for a, b in points(scale, criterion).items())]
        for criterion, question in QUESTIONS.items()
    ]


def read_sheet(path: str | Path, key: Key) -> Answers:
    """Rows may be sorted, columns added or moved, and cells left empty."""
    rows = read_table(path).rows
    named = [[cell.lower() for cell in row.cells] for row in rows]
    start = next((n for n, cells in enumerate(named) if {"item", *QUESTIONS} <= set(cells)), None)
    if start is None:
        raise InputError(f"{path}: no header row with item, {', '.join(QUESTIONS)}.")
    answers: Answers = {}
    for row, cells in zip(rows[start + 1 :], named[start + 1 :], strict=True):
        cell = dict(zip(named[start], cells, strict=False))
        item, place = cell.get("item", ""), f"{path}, line {row.line}"
        for criterion in QUESTIONS:
            if cell.get(criterion) and cells != named[start]:
                if item not in key.items:
                    raise InputError(f"{place}: item {item!r} is not in this key.")
                value = _value(cell[criterion], key.scale, criterion, place)
                if answers.setdefault((item, criterion), value) != value:
                    raise InputError(f"{place}: item {item} is rated twice, differently.")
    if not answers:
        raise InputError(f"{path}: no ratings in it yet.")
    return answers


def _value(text: str, scale: str, criterion: str, place: str) -> int:
    answer, allowed = regex.sub(r"[.,]0+$", "", text), points(scale, criterion)
    answer = str(int(answer)) if answer.isdecimal() else answer  # in any script's digits
    if answer not in allowed:
        raise InputError(f"{place}: {criterion} is {text!r}; write one of {', '.join(allowed)}.")
    return PAIR_VALUES[answer] if scale == PAIR else int(answer)


def cohens_kappa(pairs: Sequence[tuple[int, int]]) -> float | None:
    """None where it is undefined: no shared items, or one answer throughout."""
    if not pairs:
        return None
    first, second = (Counter(answers) for answers in zip(*pairs, strict=True))
    chance = sum(first[answer] * second[answer] for answer in first) / len(pairs) ** 2
    return (fmean(a == b for a, b in pairs) - chance) / (1 - chance) if chance < 1 else None


def summarise(key: Key, sheets: Sequence[Answers]) -> dict[str, Any]:
    """On the pair scale a system's mean runs from -1 (always worse) to 1 (always better)."""
    values: dict[tuple[str, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (item, criterion), value in (answer for sheet in sheets for answer in sheet.items()):
        for system, sign in zip(key.items[item].systems, (1, -1), strict=False):
            for complexity in ("all", key.items[item].complexity):
                values[system, complexity][criterion].append(sign * value)
    means = [
        {"system": system, "complexity": complexity, "ratings": max(map(len, found.values()))}
        | {name: round(fmean(found[name]), 2) if found[name] else None for name in QUESTIONS}
        for (system, complexity), found in sorted(values.items())
    ]
    kappa = {}
    for criterion in QUESTIONS:
        each = [
            cohens_kappa([(a[k], b[k]) for k in a if k in b and k[1] == criterion])
            for a, b in combinations(sheets, 2)
        ]
        defined = [value for value in each if value is not None]
        kappa[criterion] = round(fmean(defined), 3) if defined else None
    return {"scale": key.scale, "raters": len(sheets), "means": means, "kappa": kappa}
