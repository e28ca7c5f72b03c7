"""Raw text to trees, with Stanza."""

import gc
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

import regex

from tris.errors import InputError
from tris.syntax import stanza_models
from tris.syntax.marks import with_marks_apart
from tris.syntax.notes import for_the_parser, past_notes, with_notes
from tris.syntax.sentences import Span, is_boundary, is_one_run, stretches
from tris.syntax.spelling import Folded, fold
from tris.syntax.tree import MAX_CHARACTERS, Row, Tree, Unparsed, beyond_limits

_INSIDE_A_WORD = regex.compile(r"(?<=[\p{L}\p{M}])[\p{Ll}\p{M}]")
_CLITICS = frozenset({"n't", "nt", "not", "na", "ta"})


class Located(NamedTuple):
    """A sentence, and where it starts in the text that was parsed."""

    start: int
    sentence: Tree | Unparsed


class Tokenised(NamedTuple):
    """A sentence, and its words' spans within it."""

    source: str
    words: tuple[Span, ...]


class Parser:
    """`choice` is "compact", "full" or a folder. Models load on first use."""

    def __init__(self, lang: str, choice: str = "compact") -> None:
        stanza_models.folder_of(choice, lang)
        self.lang, self.choice = lang, choice

    @cached_property
    def fingerprint(self) -> str:
        return stanza_models.fingerprint(self.choice, self.lang)

    @cached_property
    def pipeline(self) -> Any:
        pipeline = stanza_models.load_pipeline(self.choice, self.lang)
        # Trees are cyclic, so collections are frequent. Spare them the models' many objects.
        gc.collect()
        gc.freeze()
        return pipeline

    def load(self) -> None:
        """Load the models now rather than on first use."""
        _ = self.pipeline

    def parse(self, texts: Sequence[str]) -> list[list[Located]]:
        """The sentences of each text. A text that breaks the parser spoils no other."""
        try:
            return self._parse(texts)
        except InputError:
            raise
        except Exception as error:
            if len(texts) > 1:
                return [self.parse([text])[0] for text in texts]
            return [[Located(0, Unparsed(texts[0], f"the parser failed: {error!r}", failed=True))]]

    def parse_whole(self, texts: Sequence[str]) -> list[Tree]:
        """Each text as one sentence, wherever the tokeniser would cut it."""
        sentences = []
        for text, found in zip(texts, self.tokenise(texts), strict=True):
            words = tuple((at + a, at + b) for at, sentence in found for a, b in sentence.words)
            if (refusal := beyond_limits(text, len(words))) or not words:
                raise InputError(f"{text[:60]!r}: {refusal.reason if refusal else 'no words'}.")
            sentences.append(Tokenised(text, words))
        return self.annotate(sentences)

    def _parse(self, texts: Sequence[str]) -> list[list[Located]]:
        found = self.tokenise(texts)
        refusals = {s: beyond_limits(s.source, len(s.words)) for text in found for _, s in text}
        wanted = [sentence for sentence, refusal in refusals.items() if refusal is None]
        trees = dict(zip(wanted, self.annotate(wanted), strict=True))
        return [[Located(start, refusals[s] or trees[s]) for start, s in text] for text in found]

    def tokenise(self, texts: Sequence[str]) -> list[list[tuple[int, Tokenised]]]:
        """Each text's sentences, with their offsets. An overlong run is left without words."""
        pieces = [(n, a, text[a:b]) for n, text in enumerate(texts) for a, b in stretches(text)]
        folded = {
            piece: Folded.of(piece, self.lang)
            for _, _, piece in pieces
            if len(piece) <= MAX_CHARACTERS or not is_one_run(piece)
        }
        proposed = (
            self._engines[0]([for_the_parser(f.text) for f in folded.values()]) if folded else []
        )
        proposals = dict(zip(folded, proposed, strict=True))
        found: list[list[tuple[int, Tokenised]]] = [[] for _ in texts]
        for number, offset, piece in pieces:
            if piece not in folded:
                found[number].append((offset, Tokenised(piece, ())))
                continue
            sentences = proposals[piece]
            if self.lang != "en":
                sentences = with_marks_apart(sentences, folded[piece].text)
            for words in _confirmed(sentences, folded[piece].text):
                whole = _whole_words(words, folded[piece].text)
                spans = [folded[piece].original_span(*word) for word in whole]
                start, end = spans[0][0], past_notes(piece, spans[-1][1])
                within = tuple((a - start, b - start) for a, b in spans)
                found[number].append((offset + start, Tokenised(piece[start:end], within)))
        return found

    @cached_property
    def _engines(self) -> tuple[Callable[..., list[list[list[Span]]]], Callable[..., list[Any]]]:
        """The fast path knows the compact models' architecture, and no other."""
        pipeline = self.pipeline
        from tris.syntax import fast_annotator, fast_tokeniser, plain_stanza

        if self.choice != "compact":
            return partial(plain_stanza.tokenise, pipeline), partial(
                plain_stanza.annotate, pipeline
            )
        tokeniser = fast_tokeniser.FastTokeniser(pipeline.processors["tokenize"])
        return tokeniser, fast_annotator.FastAnnotator(pipeline.processors)

    def annotate(self, sentences: Sequence[Tokenised]) -> list[Tree]:
        """Tag, lemmatise and parse sentences whose words are known."""
        shown = [(text, for_the_parser(text), words) for text, words in sentences]
        forms = [
            [fold(plain[a:b].strip() or text[a:b], self.lang) for a, b in words]
            for text, plain, words in shown
        ]
        annotated = self._engines[1](forms) if forms else []
        trees = []
        for (text, words), found in zip(sentences, annotated, strict=True):
            rows = [Row(*span, *row) for span, row in zip(words, found, strict=True)]
            trees.append(Tree(text, with_notes(text, rows), self.lang))
        return trees


@cache
def shared_parser(lang: str, choice: str) -> Parser:
    """One parser a process, since loading takes seconds."""
    return Parser(lang, choice)


def _whole_words(words: list[Span], text: str) -> list[Span]:
    """A tokeniser that has learnt "can|not" may go on to "where|as"."""
    joined = words[:1]
    for start, end in words[1:]:
        is_torn = joined[-1][1] == start and _INSIDE_A_WORD.match(text, start)
        if is_torn and text[start:end].lower() not in _CLITICS:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _confirmed(proposed: list[list[Span]], text: str) -> list[list[Span]]:
    sentences: list[list[Span]] = []
    for words in proposed:
        if sentences:
            start, end = sentences[-1][0][0], sentences[-1][-1][1]
            if not is_boundary(text[start:end], text[words[0][0] : words[0][1]]):
                sentences[-1] += words
                continue
        sentences.append(words)
    return sentences
