"""Inline markup, taken off a paragraph before it is simplified and put back afterwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

import regex

from tris.results import Result, Sentence, Simplification, Span

_CONTEXTS = (0, 4, 16, 64, 256)  # characters


class Element(NamedTuple):
    """A link, an emphasis or the like. `plain` is its span in the plain text, `raw` in the file's.

    An `opaque` one, such as code, has a stand-in word as its plain text. A `fixed` one, such as an
    HTML tag, cannot be moved, so its sentence stays as it is.
    """

    plain: Span
    raw: Span
    opaque: bool = False
    fixed: bool = False


@dataclass(frozen=True)
class Markup:
    """`origins` has the raw offset of each plain character. Elements are in order, and apart."""

    raw: str
    plain: str
    origins: Sequence[int]
    elements: Sequence[Element]

    def dress(self, result: Result, k: int) -> Result:
        """The result in the file's terms, without hypotheses that would tear an element."""
        start, end = result.start, result.start + len(result.source)
        inside = self._elements_in(start, end)
        first, last = self.raw_span(start, end)
        source = self.raw[first:last]

        def moved(span: Span) -> Span:
            a, b = self.raw_span(start + span[0], start + span[1])
            return a - first, b - first

        kept = []
        for hypothesis in result.hypotheses:
            sentences = self._sentences(hypothesis, result, inside, source)
            if sentences:
                sentences = [replace(s, spans=tuple(map(moved, s.spans))) for s in sentences]
                text = " ".join(sentence.text for sentence in sentences)
                kept.append(replace(hypothesis, text=text, sentences=tuple(sentences)))
        if not kept:
            refused = Result.passed_through(source, "a split would tear its markup", result.lang)
            return replace(refused, start=first)
        total = sum(hypothesis.probability for hypothesis in kept) or 1.0
        ranked = tuple(
            replace(h, rank=rank, probability=h.probability / total)
            for rank, h in enumerate(kept[:k], 1)
        )
        guards = tuple(replace(refusal, span=moved(refusal.span)) for refusal in result.guards)
        return replace(result, source=source, start=first, hypotheses=ranked, guards=guards)

    def _elements_in(self, start: int, end: int) -> Sequence[Element]:
        first = bisect_right(self.elements, start, key=lambda element: element.plain[1])
        last = bisect_left(self.elements, (end,), key=attrgetter("plain"))
        return self.elements[first:last]

    def raw_span(self, start: int, end: int) -> Span:
        if start == end:
            return self.origins[start], self.origins[start]
        first, last = self.origins[start], self.origins[end - 1] + 1
        for element in self._elements_in(start, end):
            if element.plain[0] == start or (element.opaque and element.plain[0] < start):
                first = element.raw[0]
            if element.plain[1] == end or (element.opaque and element.plain[1] > end):
                last = element.raw[1]
        return first, last

    def _sentences(
        self, hypothesis: Simplification, result: Result, inside: Sequence[Element], source: str
    ) -> list[Sentence]:
        if hypothesis.text == result.source:
            return [self._with_parts(replace(hypothesis.sentences[0], text=source), inside)]
        dressed, unplaced = [], set(inside)
        for sentence in hypothesis.sentences:
            spans = [(result.start + a, result.start + b) for a, b in sentence.spans]
            own = [e for e in inside if any(a < e.plain[1] and e.plain[0] < b for a, b in spans)]
            places = [self._place(element, sentence.text, spans) for element in own]
            found = sorted((place, e) for place, e in zip(places, own, strict=True) if place)
            if len(found) < len(own) or any(element.fixed for element in own):
                return []
            text = sentence.text
            for (a, b), element in reversed(found):
                text = text[:a] + self._written(element, text[a]) + text[b:]
            dressed.append(self._with_parts(replace(sentence, text=text), own))
            unplaced -= set(own)
        return [] if unplaced else dressed

    def _place(self, element: Element, text: str, spans: Sequence[Span]) -> Span | None:
        """Where the element's words stand in a sentence. Their neighbours tell twins apart."""
        start, end = element.plain
        first, last = next((a, b) for a, b in spans if a < end and start < b)
        for width in _CONTEXTS:
            before = self.plain[max(first, start - width) : start]
            after = self.plain[end : min(last, end + width)]
            pattern = "{}({}){}".format(*map(regex.escape, (before, self.plain[start:end], after)))
            matches = list(regex.finditer(pattern, text, regex.IGNORECASE, overlapped=True))
            if len(matches) < 2:
                return matches[0].span(1) if matches else None
        return None

    def _written(self, element: Element, initial: str) -> str:
        """Its first letter follows the sentence, which may now begin with it."""
        start, end = element.raw
        letter = self.origins[element.plain[0]]
        if element.opaque or self.raw[letter] != self.plain[element.plain[0]]:
            return self.raw[start:end]
        return self.raw[start:letter] + initial + self.raw[letter + 1 : end]

    def _with_parts(self, sentence: Sentence, elements: Sequence[Element]) -> Sentence:
        parts = {name: getattr(sentence, name) for name in ("subject", "verb", "object")}
        for element in elements:
            if element.opaque:
                word, raw = self.plain[slice(*element.plain)], self.raw[slice(*element.raw)]
                parts = {name: part and part.replace(word, raw, 1) for name, part in parts.items()}
        return replace(sentence, **parts)
