"""Quotes, brackets and commas. Parsers attach them unreliably, so they are read off the line."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tris.hypothesis import Role, Word
from tris.syntax.tree import Token, Tree

SEPARATORS = frozenset([",", ";", ":", "-", "--", "---", "–", "—", "―", "،", "؛"])
STOPS = frozenset([".", "!", "?", "...", "…", "!!", "!!!", "।", "۔", "؟"])
BRACKETS = {"(": ")", "[": "]", "{": "}"}
QUOTES = {'"': '"', "'": "'", "``": "''", "«": "»", "''": "''"}
CLOSING_QUOTES = frozenset(QUOTES.values())
_EMPHASIS = frozenset(["*", "**", "_", "__"])


class Pair(NamedTuple):
    """An unclosed mark runs to the end of the sentence, and an unopened one from its start."""

    opens: int
    closes: int
    is_quote: bool


class Layout:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.pairs = _pairs(tree)
        self.bracketed = {
            index
            for pair in self.pairs
            if not pair.is_quote
            for index in range(pair.opens, pair.closes + 1)
        }
        self.closed_by = {pair.opens: pair for pair in self.pairs}
        self.solid = [
            (token.is_word or token.upos == "SYM") and token.index not in self.bracketed
            for token in tree.tokens
        ]
        self._spans: dict[int, range | None] = {}

    def is_solid(self, token: Token) -> bool:
        """A word of the sentence proper: no punctuation, and no gloss in brackets."""
        return self.solid[token.index]

    def span(self, head: Token) -> range | None:
        if head.index not in self._spans:
            self._spans[head.index] = self.span_of(head.subtree)
        return self._spans[head.index]

    def span_of(self, tokens: Iterable[Token]) -> range | None:
        """Their stretch with its own quotes and glosses; None if other words are tangled in."""
        indices = {token.index for token in tokens if self.solid[token.index]}
        if not indices:
            return None
        start, stop = min(indices), max(indices) + 1
        if sum(self.solid[start:stop]) > len(indices):
            return None
        for opens, closes, _ in self.pairs:
            touches = opens < stop and closes >= start
            spills = any(self.solid[max(opens, 0) : start]) or any(self.solid[stop : closes + 1])
            if touches and not spills and opens >= 0 and closes < len(self.solid):
                start, stop = min(start, opens), max(stop, closes + 1)
        return range(start, self._past_glosses(stop))

    def _past_glosses(self, stop: int) -> int:
        while True:
            comma = self.tree.form_at(stop) == "," and self.tree.form_at(stop + 1) == "["
            pair = self.closed_by.get(stop + comma)
            if pair is None or pair.is_quote or pair.closes >= len(self.solid):
                return stop
            stop = pair.closes + 1

    def is_enclosed(self, span: range) -> bool:
        """Whether cutting the span out would break into a quotation or brackets."""
        return any(
            (opens in span) != (closes in span) or (opens < span.start and closes >= span.stop)
            for opens, closes, _ in self.pairs
        )

    def is_quoted(self, token: Token) -> bool:
        return any(is_quote and a < token.index < b for a, b, is_quote in self.pairs)

    def word_before(self, index: int) -> Token | None:
        return next((t for t in reversed(self.tree.tokens[:index]) if self.is_solid(t)), None)

    def word_from(self, index: int) -> Token | None:
        return next((t for t in self.tree.tokens[index:] if self.is_solid(t)), None)

    def _separators(self, start: int, stop: int) -> list[Token]:
        return [
            token
            for token in self.tree.tokens[start:stop]
            if token.form in SEPARATORS and token.index not in self.bracketed
        ]

    def separators_before(self, index: int) -> list[Token]:
        """Those between the last word before `index` and the first word from it."""
        left, right = self.word_before(index), self.word_from(index)
        return self._separators(left.index + 1 if left else 0, right.index if right else index)

    def separator_before(self, index: int) -> str:
        """Empty if there is none. Every dash is "-"; a hyphen inside a word is no separator."""
        for token in self.separators_before(index):
            before, after = token.previous, token.next
            inside = before and after and before.end == token.start and token.end == after.start
            if not (inside and token.form in "-–"):
                return {"،": ",", "؛": ";"}.get(
                    token.form, token.form if token.form in ",;:" else "-"
                )
        return ""

    def is_set_off(self, span: range) -> bool:
        """Parted from the words on both sides, or from the only side that has any."""
        left = self.word_before(span.start) is None or self.separator_before(span.start)
        right = self.word_from(span.stop) is None or self.separator_before(span.stop)
        return bool(left and right)

    def without(
        self, span: range, cuts: Iterable[range], needs_comma: Callable[[Token, Token], bool]
    ) -> list[Word]:
        """The span's words less the cuts, and less the commas that only set those off."""
        gone: set[int] = set()
        commas: set[int] = set()
        cuts = sorted(cuts, key=lambda cut: cut.start)
        for cut in cuts:
            gone.update(cut)
        for cut in cuts:
            around = self.separators_before(cut.start) + self.separators_before(cut.stop)
            if self._kept(range(cut.stop, span.stop), gone):  # a last comma marks the stop's place
                gone.update(token.index for token in around)
        for cut in cuts:
            left = self._kept(range(cut.start - 1, span.start - 1, -1), gone)
            right = self._kept(range(cut.stop, span.stop), gone)
            if left and right and (parting := self.separators_before(right.index)):
                if parting[-1].form in ";:":
                    gone.discard(parting[-1].index)
                elif needs_comma(left, right):
                    commas.add(parting[-1].index)
        return [
            Word(",") if token.index in commas else Word(token.text, token)
            for token in self.tree[span]
            if token.index in commas or token.index not in gone
        ]

    def _kept(self, indices: range, gone: set[int]) -> Token | None:
        return next((self.tree.tokens[i] for i in indices if self.solid[i] and i not in gone), None)


def _pairs(tree: Tree) -> list[Pair]:
    pairs: list[Pair] = []
    waiting: list[Token] = []
    for token in tree.tokens:
        form = token.form
        if token.is_word:
            if waiting and len(form) > 1 and form[-1] == QUOTES.get(waiting[-1].form):
                pairs.append(
                    Pair(waiting.pop().index, token.index, True)
                )  # a quote left on its word
            continue
        partners = [t for t in waiting if (BRACKETS.get(t.form) or QUOTES[t.form]) == form]
        hugs_left = token.previous is not None and token.previous.end == token.start
        hugs_right = token.next is not None and token.next.start == token.end
        leads = hugs_right and token.next is not None and token.next.is_word
        opens = leads and not (hugs_left and token.previous and token.previous.is_word)
        if partners and not (form in QUOTES and opens and not hugs_left):
            waiting.remove(partners[-1])
            pairs.append(Pair(partners[-1].index, token.index, form not in BRACKETS.values()))
        elif form in BRACKETS or (form in QUOTES and (opens or (form != "'" and not hugs_left))):
            waiting.append(token)
        elif form == '"' and not (token.previous and token.previous.form.isdigit()):
            pairs.append(Pair(-1, token.index, True))
    return pairs + [Pair(t.index, len(tree.tokens), t.form in QUOTES) for t in waiting]


def _form(word: Word) -> str:
    return word.token.form if word.token else word.text


def trimmed(words: Sequence[Word]) -> tuple[Word, ...]:
    """Without stray separators or stops at either end, even inside a closing quote."""
    ending = Ending.of(words)
    return (*ending.body, *ending.quotes, *ending.notes)


class Ending(NamedTuple):
    """A sentence taken apart at its end: `He said "no." [3]`."""

    body: Sequence[Word]
    quotes: Sequence[Word]
    notes: Sequence[Word]
    stop: Word | None
    stop_precedes: str  # "quotes", "notes" or nothing, as the source had it

    @classmethod
    def of(cls, words: Sequence[Word]) -> "Ending":
        body = list(words)
        while body and _form(body[0]) in SEPARATORS:
            body.pop(0)
        quotes: list[Word] = []
        notes: list[Word] = []
        stop, precedes = None, ""
        while body:
            last, form = body[-1], _form(body[-1])
            if (form in CLOSING_QUOTES or form in _EMPHASIS) and not (
                last.token and last.token.xpos == "POS"
            ):
                quotes.insert(0, body.pop())
            elif form == "]" and not quotes and (opens := _opening_of_note(body)):
                notes[:0] = body[opens:]
                del body[opens:]
            elif form in SEPARATORS or (form in STOPS and not (quotes and form in "!?")):
                stop = body.pop() if form in STOPS else stop
                if form in SEPARATORS:
                    body.pop()
                precedes = "quotes" if quotes else "notes" if notes else ""
            else:
                break
        return cls(body, quotes, notes, stop, precedes)

    def with_stop(self, default: str, after: Sequence[Word] = ()) -> tuple[Word, ...]:
        stop: tuple[Word, ...] = (
            Word(self.stop.text if self.stop else default, None, Role.OBJECT),
        )
        quotes, notes = self.quotes, self.notes
        if after:
            closing = (*notes, *stop) if not self.stop_precedes else (*stop, *notes)
            return (*self.body, *quotes, *after, *closing)
        if self.body and self.body[-1].text[-1:] in (".", "!", "?"):
            stop = ()  # "in the U.S." and a quoted question need no second stop
        if self.stop_precedes == "quotes":
            return (*self.body, *stop, *quotes, *notes)
        if self.stop_precedes == "notes":
            return (*self.body, *quotes, *stop, *notes)
        return (*self.body, *quotes, *notes, *stop)


def _opening_of_note(words: Sequence[Word]) -> int:
    """Where a closing "[3]" or "[citation needed]" starts; 0 if there is none."""
    return next((i for i in reversed(range(len(words))) if words[i].text == "["), 0)
