"""Trees from Shakti Standard Format: inter- or intra-chunk, in UTF-8 or WX."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import regex

from tris.errors import InputError
from tris.files import name_of, read_lines
from tris.syntax.paninian import Node, to_universal
from tris.syntax.tree import Row, Tree, Unparsed, beyond_limits

OPENING = regex.compile(r"""\s*<Sentence\b(?:\s+id\s*=\s*['"]?([^'">]*))?""", regex.IGNORECASE)
_CLOSING = regex.compile(r"\s*</Sentence", regex.IGNORECASE)
_LINE = regex.compile(r"\s*[\d.]+\s+(\S+)(?:\s+([^\s<]+))?\s*(<fs.*)?")
_ATTRIBUTE = regex.compile(r"""(\w+)=(['"])(.*?)\2(?=\s|/?>|$)""")
_FEATURES = (
    ("Gender", {"m": "Masc", "f": "Fem"}),
    ("Number", {"sg": "Sing", "pl": "Plur"}),
    ("Person", {"1": "1", "2": "2", "3": "3"}),
    ("Case", {"d": "Nom", "o": "Acc"}),
)
_IN_CHUNK = {"PSP": "lwg__psp", "NST": "lwg__psp", "VAUX": "lwg__vaux", "NEG": "lwg__neg"}
_IN_CHUNK |= {"SYM": "rsym", "RP": "lwg__rp", "INTF": "jjmod__intf"}
_CLOSERS, _OPENERS = frozenset(",.;:?!)]%।،۔؟؛-/"), frozenset("([-/")


@dataclass
class _Unit:
    """A chunk, or in the intra-chunk form a word."""

    kind: str
    attributes: dict[str, str]
    words: list[Node] = field(default_factory=list)


def read_ssf(
    path: str | Path, language_of: Callable[[str], str | None], keep_going: bool = False
) -> Iterator[tuple[str | None, Tree | Unparsed]]:
    """Each sentence's id and tree. Whatever lies outside <Sentence> is passed over."""
    block: list[tuple[str, str]] | None = None
    identifier, found, filled = None, False, False
    for number, line in enumerate(read_lines(path), 1):
        filled |= bool(line.strip())
        place = f"{name_of(path)}, line {number}"
        if opening := OPENING.match(line):
            if block is not None:
                raise InputError(f"{place}: the sentence before this one lacks its </Sentence>.")
            block, identifier, found = [], opening[1], True
        elif block is not None and _CLOSING.match(line):
            try:
                yield identifier, _tree(_units(block), language_of)
            except InputError as fault:
                if not keep_going:
                    raise
                yield identifier, Unparsed("", str(fault).rstrip("."), failed=True)
            block = None
        elif block is not None and line.strip():
            block.append((place, line))
    if block is not None or (filled and not found):
        lacking = "</Sentence> at its end" if found else "any <Sentence>"
        raise InputError(f"{name_of(path)}: not whole SSF: it lacks {lacking}.")


def _units(lines: list[tuple[str, str]]) -> list[_Unit]:
    units: list[_Unit] = []
    chunks: list[_Unit] = []
    for place, line in lines:
        if line.strip().startswith("))"):
            del chunks[-1:]
            continue
        if not (match := _LINE.match(line)):
            raise InputError(f"{place}: expected an SSF row: address, word, tag and features.")
        form, tag = match[1], (match[2] or "").upper()
        attributes = {name.lower(): value for name, _, value in _ATTRIBUTE.findall(match[3] or "")}
        if form == "((" or not chunks:
            units.append(_Unit(tag, attributes))
        if form == "((":
            chunks.append(units[-1])
        else:
            (chunks or units)[-1].words.append(_node(form, tag, attributes))
    return [unit for unit in units if unit.words]


def _node(form: str, tag: str, attributes: dict[str, str]) -> Node:
    lemma, _, *values = [*attributes.get("af", "").split(","), ""]
    pairs = zip(_FEATURES, values, strict=False)
    feats = [f"{name}={table[value]}" for (name, table), value in pairs if value in table]
    aspect = "".join(values[5:6]) in ("yA", "yA1")
    return Node(
        form, tag, form if tag == "SYM" else lemma, "|".join(feats + ["Aspect=Perf"] * aspect)
    )


def _head(unit: _Unit) -> Node:
    """A verb chunk's main verb; otherwise the last word that is no postposition or mark."""
    if unit.kind.removeprefix("NULL__").startswith("VG"):
        if verbs := [word for word in unit.words if word.tag == "VM" or word.is_null]:
            return verbs[0]
    heads = [word for word in unit.words if word.tag not in _IN_CHUNK]
    return heads[-1] if heads else next((w for w in unit.words if w.tag != "SYM"), unit.words[0])


def _linked(units: list[_Unit]) -> list[Node]:
    heads = {unit.attributes.get("name"): _head(unit) for unit in units}
    for unit in units:
        head, attributes = _head(unit), unit.attributes
        relation, _, target = (attributes.get("drel") or attributes.get("dmrel", "")).partition(":")
        head.relation, head.parent = relation.lower(), heads.get(target)
        for word in unit.words:
            if word is not head:
                compound = word.tag.endswith("C") and word.tag not in ("QC", "CC")
                word.relation = _IN_CHUNK.get(word.tag, "pof__cn" if compound else "nmod__adj")
                word.parent = head
    return [word for unit in units for word in unit.words]


@cache
def _wx_converter() -> Any:
    from wxconv import WXC

    return WXC(order="wx2utf", lang="hin")


def _from_wx(words: list[Node]) -> None:
    """WX spells Hindi in ASCII, and its danda as a full stop."""
    for word in words:
        if word.upos != "PUNCT":
            word.form, word.lemma = map(_wx_converter().convert, (word.form, word.lemma))
    if words[-1].form == ".":
        words[-1].form = "।"


def _tree(units: list[_Unit], language_of: Callable[[str], str | None]) -> Tree | Unparsed:
    forms = [word.form for unit in units for word in unit.words if not word.is_null]
    if not forms:
        return Unparsed("", "empty")
    if refusal := beyond_limits(" ".join(forms), len(forms)):
        return refusal
    words = to_universal(_linked(units))
    if not any(character.isalpha() and not character.isascii() for character in "".join(forms)):
        _from_wx(words)
    source, rows = "", []
    for before, word in zip([None, *words], words, strict=False):
        source += " " * bool(before and before.form not in _OPENERS and word.form not in _CLOSERS)
        head = words.index(word.parent) if word.parent else -1
        span = len(source), len(source := source + word.form)
        rows.append(Row(*span, word.lemma, word.upos, word.tag, word.feats, head, word.relation))
    lang = language_of(source)
    return Tree(source, rows, lang) if lang else Unparsed(source, "not in a supported language")
