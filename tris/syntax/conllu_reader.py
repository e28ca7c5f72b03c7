"""Trees from CoNLL-U, without a parser."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

import conllu
from conllu.exceptions import ParseException
from conllu.serializer import serialize_field

from tris.errors import InputError
from tris.syntax.tree import Row, Tree, Unparsed, beyond_limits

COLUMNS = 10


def parse_conllu(
    lines: Iterable[str],
    language_of: Callable[[str], str | None],
    name: str = "CoNLL-U",
    keep_going: bool = False,
) -> Iterator[tuple[str | None, Tree | Unparsed]]:
    """Each sentence's id and tree. To keep going, a broken one comes as a failure."""
    numbered = enumerate((line.strip() for line in lines), 1)
    for filled, group in groupby(numbered, key=lambda pair: bool(pair[1])):
        block = list(group)
        if filled and not all(line.startswith("#") for _, line in block):
            try:
                yield _sentence(block, language_of, name)
            except InputError as fault:
                if not keep_going:
                    raise
                notes = (line.lstrip("# ").partition("=") for _, line in block)
                known = {key.strip(): value.strip() for key, _, value in notes}
                reason = str(fault).rstrip(".")
                yield known.get("sent_id"), Unparsed(known.get("text", ""), reason, failed=True)


def _sentence(
    block: list[tuple[int, str]], language_of: Callable[[str], str | None], name: str
) -> tuple[str | None, Tree | Unparsed]:
    for number, line in block:
        if not line.startswith("#") and (found := line.count("\t") + 1) != COLUMNS:
            raise InputError(
                f"{name}, line {number}: CoNLL-U has {COLUMNS} columns parted by tabs, not {found}."
            )
    try:
        sentence = conllu.parse("\n".join(line for _, line in block))[0]
        return sentence.metadata.get("sent_id"), _tree(sentence, language_of)
    except (ParseException, ValueError) as error:
        raise InputError(f"{name}, sentence at line {block[0][0]}: {error}.") from error


def _tree(sentence: conllu.TokenList, language_of: Callable[[str], str | None]) -> Tree | Unparsed:
    words = [token for token in sentence if isinstance(token["id"], int)]
    if [word["id"] for word in words] != list(range(1, len(words) + 1)):
        raise ValueError("words are not numbered 1, 2, 3…; a blank line ends each sentence")
    if any(word["head"] is None for word in words):
        raise ValueError("a word has no head; parse the file first, or give its plain text")
    forms, spelt_out = _surface(sentence)
    source = sentence.metadata.get("text") or ""
    if (spans := locate(forms, source)) is None:
        source = spelt_out
        spans = locate(forms, source) or []
    if refusal := beyond_limits(source, len(words)):
        return refusal
    if (lang := language_of(source)) is None:
        return Unparsed(source, "not in a supported language")
    return Tree(source, (_row(word, *span) for word, span in zip(words, spans, strict=True)), lang)


def _row(word: conllu.Token, start: int, end: int) -> Row:
    lemma, upos, xpos, feats, misc = (
        serialize_field(word[column]).removeprefix("_")
        for column in ("lemma", "upos", "xpos", "feats", "misc")
    )
    return Row(start, end, lemma, upos, xpos, feats, word["head"] - 1, word["deprel"], misc=misc)


def _surface(sentence: conllu.TokenList) -> tuple[list[str], str]:
    """What each word looks like in the text, and the text that the tokens spell."""
    own = {token["id"]: token["form"] for token in sentence if isinstance(token["id"], int)}
    forms: list[str] = []
    text = ""
    for token in sentence:
        first, kind, last = (
            token["id"] if token["id"] not in own else (token["id"], "-", token["id"])
        )
        if kind != "-" or first <= len(forms):
            continue
        parts = [own.get(number, "") for number in range(first, min(last, len(own)) + 1)]
        fused = "".join(parts) != token["form"]
        forms += [token["form"], *[""] * (len(parts) - 1)] if fused else parts
        text += token["form"] + " " * ((token["misc"] or {}).get("SpaceAfter") != "No")
    return forms, text.rstrip()


def locate(forms: Iterable[str], text: str) -> list[tuple[int, int]] | None:
    """Where each form stands, or None if the forms do not spell the text."""
    spans, position = [], 0
    for form in forms:
        start = text.find(form, position)
        if start < 0 or text[position:start].strip():
            return None
        position = start + len(form)
        spans.append((start, position))
    return None if text[position:].strip() else spans
