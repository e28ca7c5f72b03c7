"""Read any system's output: a line a source, as text, a JSON list of sentences, or a record."""

import json
from contextlib import suppress
from pathlib import Path

from tris.errors import InputError
from tris.files import name_of, read_lines
from tris.formats.jsonl import parse_object
from tris.syntax.sentences import split_sentences

KBest = list[list[str]]


def read_outputs(path: str | Path, expected: int) -> list[KBest]:
    """Each line's hypotheses, best first. Only our own records hold more than one."""
    lines = [line.strip() for line in read_lines(path)]
    while len(lines) > expected and not lines[-1]:
        lines.pop()
    if len(lines) != expected:
        raise InputError(
            f"{name_of(path)} has {len(lines)} lines, but the set has {expected} sources."
        )
    return [_hypotheses(line, f"{name_of(path)}, line {n}") for n, line in enumerate(lines, 1)]


def _hypotheses(line: str, place: str) -> KBest:
    if line.startswith('{"'):
        with suppress(KeyError, TypeError):
            hypotheses = parse_object(line, place)["hypotheses"]
            found = [[str(s["text"]) for s in hypothesis["sentences"]] for hypothesis in hypotheses]
            if found:
                return found
        raise InputError(f"{place}: not a record from `tris simplify --format jsonl`.")
    if line.startswith('["'):
        with suppress(ValueError):
            return [[str(sentence) for sentence in json.loads(line)]]
        raise InputError(f"{place}: broken JSON. Give a list of sentences, or plain text.")
    return [split_sentences(line)]
