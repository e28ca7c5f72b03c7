"""What the simplifier returns, and its JSON form."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

Span = tuple[int, int]


@dataclass(frozen=True)
class SentenceLink:
    to: int
    relation: str


@dataclass(frozen=True)
class Replacement:
    """A lexicon's doing. `span` is the place of `simple` in the sentence's text."""

    complex: str
    simple: str
    span: Span


@dataclass(frozen=True)
class Sentence:
    text: str
    subject: str | None = None
    verb: str | None = None
    object: str | None = None
    spans: tuple[Span, ...] = ()
    rule: str = "unchanged"
    link: SentenceLink | None = None
    replacements: tuple[Replacement, ...] | None = None  # None without a lexicon

    def to_record(self) -> dict[str, Any]:
        record = vars(self) | {"link": self.link and asdict(self.link)}
        if record.pop("replacements") is not None:
            record["replacements"] = list(map(asdict, self.replacements or ()))
        return record


@dataclass(frozen=True)
class Feature:
    """`weight` is for the value as it stands, so their product is its share of the score."""

    value: float
    weight: float


@dataclass(frozen=True)
class Simplification:
    rank: int
    score: float
    probability: float
    text: str
    sentences: tuple[Sentence, ...]
    features: Mapping[str, Feature] | None = None

    @property
    def texts(self) -> list[str]:
        return [sentence.text for sentence in self.sentences]

    def to_record(self) -> dict[str, Any]:
        record = vars(self) | {"sentences": [sentence.to_record() for sentence in self.sentences]}
        if record.pop("features") is not None:
            features = (self.features or {}).items()
            record["features"] = {name: dict(vars(feature)) for name, feature in features}
        return record


@dataclass(frozen=True)
class Refusal:
    """A guard kept the source whole at this word."""

    guard: str
    rule: str
    span: Span


@dataclass(frozen=True)
class Result:
    """`skipped` says why a sentence was not examined; `failed`, that an error was the cause."""

    source: str
    hypotheses: tuple[Simplification, ...]
    lang: str | None = None
    id: Any = None
    start: int = 0
    skipped: str | None = None
    failed: bool = False
    guards: tuple[Refusal, ...] = field(default=())

    @property
    def best(self) -> Simplification:
        return self.hypotheses[0]

    @classmethod
    def passed_through(
        cls, source: str, reason: str, lang: str | None = None, failed: bool = False
    ) -> "Result":
        sentence = Sentence(source, spans=((0, len(source)),) if source else ())
        only = Simplification(1, 0.0, 1.0, source, (sentence,))
        return cls(source, (only,), lang, skipped=reason, failed=failed)

    def to_record(self) -> dict[str, Any]:
        record = {
            name: getattr(self, name) for name in ("id", "lang", "source", "start", "skipped")
        }
        record["hypotheses"] = [hypothesis.to_record() for hypothesis in self.hypotheses]
        if self.failed:
            record["error"] = self.skipped
        if self.best.features is not None:
            record["guards"] = [asdict(refusal) for refusal in self.guards]
        return record


def merged(text: str, results: Sequence[Result], k: int) -> Result:
    """One result for a line of several sentences, each of which starts at its `start`."""
    if len(results) == 1 and results[0].source == text:
        return results[0]
    best: list[tuple[float, Any]] = [(0.0, None)]  # each a score and a linked list of choices
    for result in results:
        longer = ((score + h.score, (chain, h)) for score, chain in best for h in result.hypotheses)
        best = heapq.nlargest(k, longer, key=lambda pair: pair[0])
    hypotheses = tuple(
        _joined(text, results, _unlinked(chain), rank) for rank, (_, chain) in enumerate(best, 1)
    )
    reasons = dict.fromkeys(result.skipped for result in results if result.skipped)
    guards = tuple(
        replace(refusal, span=_shifted(refusal.span, result.start))
        for result in results
        for refusal in result.guards
    )
    failed = any(result.failed for result in results)
    return Result(
        text, hypotheses, results[0].lang, None, 0, "; ".join(reasons) or None, failed, guards
    )


def _unlinked(chain: Any) -> list[Simplification]:
    choices = []
    while chain:
        chain, choice = chain
        choices.append(choice)
    return choices[::-1]


def _shifted(span: Span, offset: int) -> Span:
    return span[0] + offset, span[1] + offset


def spliced(text: str, results: Sequence[Result], outputs: Sequence[str], start: int = 0) -> str:
    """The text, which begins at offset `start`, with each result's source replaced."""
    pieces, position = [], 0
    for result, output in zip(results, outputs, strict=True):
        pieces += [text[position : result.start - start], output]
        position = result.start - start + len(result.source)
    return "".join([*pieces, text[position:]])


def _joined(
    text: str, results: Sequence[Result], choices: Sequence[Simplification], rank: int
) -> Simplification:
    sentences: list[Sentence] = []
    features: dict[str, Feature] = {}
    probability = 1.0
    for result, choice in zip(results, choices, strict=True):
        before = len(sentences)
        for sentence in choice.sentences:
            link = sentence.link and replace(sentence.link, to=sentence.link.to + before)
            spans = tuple(_shifted(span, result.start) for span in sentence.spans)
            sentences.append(replace(sentence, spans=spans, link=link))
        for name, feature in (choice.features or {}).items():
            earlier = features[name].value if name in features else 0.0
            features[name] = Feature(earlier + feature.value, feature.weight)
        probability *= choice.probability
    explained = any(choice.features is not None for choice in choices)
    return Simplification(
        rank,
        sum(choice.score for choice in choices),
        probability,
        spliced(text, results, [choice.text for choice in choices]),
        tuple(sentences),
        features if explained else None,
    )
