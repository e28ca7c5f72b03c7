"""Raw text to trees, with Stanza."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from tris.errors import InputError
from tris.syntax import stanza_models
from tris.syntax.sentences import Span, is_boundary, is_one_run, stretches
from tris.syntax.spelling import Folded, fold
from tris.syntax.tree import MAX_CHARACTERS, Row, Tree, Unparsed, beyond_limits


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
        return stanza_models.load_pipeline(self.choice, self.lang)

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
        proposals = dict(zip(folded, self._propose([f.text for f in folded.values()]), strict=True))
        found: list[list[tuple[int, Tokenised]]] = [[] for _ in texts]
        for number, offset, piece in pieces:
            if piece not in folded:
                found[number].append((offset, Tokenised(piece, ())))
                continue
            for words in _confirmed(proposals[piece], folded[piece].text):
                spans = [folded[piece].original_span(*word) for word in words]
                start, end = spans[0][0], spans[-1][1]
                within = tuple((a - start, b - start) for a, b in spans)
                found[number].append((offset + start, Tokenised(piece[start:end], within)))
        return found

    def _propose(self, texts: list[str]) -> list[list[list[Span]]]:
        if not texts:
            return []
        documents = self.pipeline.bulk_process(texts, processors=self._tokenisers)
        return [
            [[span for token in s.tokens for span in _word_spans(token)] for s in doc.sentences]
            for doc in documents
        ]

    @property
    def _tokenisers(self) -> list[str]:
        return [name for name in ("tokenize", "mwt") if name in self.pipeline.processors]

    def annotate(self, sentences: Sequence[Tokenised]) -> list[Tree]:
        """Tag, lemmatise and parse sentences whose words are known."""
        if not sentences:
            return []
        pipeline = self.pipeline
        from stanza import Document

        document = Document(
            [
                [
                    {"id": number, "text": fold(source[start:end], self.lang)}
                    for number, (start, end) in enumerate(words, 1)
                ]
                for source, words in sentences
            ]
        )
        for name in ("pos", "lemma", "depparse"):
            document = pipeline.processors[name].process(document)
        return [
            Tree(source, map(_row, words, parsed.words), self.lang)
            for (source, words), parsed in zip(sentences, document.sentences, strict=True)
        ]


@cache
def shared_parser(lang: str, choice: str) -> Parser:
    """One parser a process, since loading takes seconds."""
    return Parser(lang, choice)


def _word_spans(token: Any) -> list[Span]:
    """Stanza's full models expand "don't" into words, which may lack offsets of their own."""
    spans = [(word.start_char, word.end_char) for word in token.words]
    return spans if all(None not in span for span in spans) else [(token.start_char, token.end_char)]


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


def _row(span: Span, word: Any) -> Row:
    lemma, xpos, feats = (value or "" for value in (word.lemma, word.xpos, word.feats))
    return Row(*span, lemma, word.upos, xpos, feats, word.head - 1, word.deprel)
