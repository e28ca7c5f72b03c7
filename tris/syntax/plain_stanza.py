"""Run any Stanza models through Stanza's own processors."""

from collections.abc import Sequence
from typing import Any

from stanza import Document

from tris.syntax.fast_annotator import Annotation
from tris.syntax.sentences import Span


def tokenise(pipeline: Any, texts: Sequence[str]) -> list[list[list[Span]]]:
    """For each text, its sentences, as the spans of their words."""
    processors = [name for name in ("tokenize", "mwt") if name in pipeline.processors]
    return [
        [[span for token in s.tokens for span in _word_spans(token)] for s in document.sentences]
        for document in pipeline.bulk_process(list(texts), processors=processors)
    ]


def _word_spans(token: Any) -> list[Span]:
    """Stanza's full models expand "don't" into words, which may lack offsets of their own."""
    spans = [(word.start_char, word.end_char) for word in token.words]
    located = all(None not in span for span in spans)
    return spans if located else [(token.start_char, token.end_char)]


def annotate(pipeline: Any, sentences: Sequence[Sequence[str]]) -> list[list[Annotation]]:
    document = Document([[{"id": n, "text": w} for n, w in enumerate(s, 1)] for s in sentences])
    for name in ("pos", "lemma", "depparse"):
        document = pipeline.processors[name].process(document)
    return [
        [
            Annotation(
                w.lemma or "", w.upos, w.xpos or "", w.feats or "", w.head - 1, w.deprel, 1.0
            )
            for w in sentence.words
        ]
        for sentence in document.sentences
    ]
