"""Run the compact tokeniser's network directly, without Stanza's per-character Python."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import regex
import torch
from stanza.models.tokenization.data import PER_CHAR_FEAT_FUNCS
from stanza.models.tokenization.utils import MASK_RE
from torch import Tensor
from torch.nn.functional import logsigmoid
from torch.nn.utils.rnn import pad_sequence

from tris.syntax.fast_layers import both_ways, on_one_thread
from tris.syntax.sentences import Span

BATCH_CHARACTERS = 8000
_RUN = regex.compile(r"\S+")
_TOKEN_END, _SENTENCE_END = 1, 2


class FastTokeniser:
    def __init__(self, processor: Any) -> None:
        self.network, self.vocab = processor.trainer.model.eval(), processor.vocab
        names = processor.trainer.args["feat_funcs"]
        self.features = [PER_CHAR_FEAT_FUNCS[name] for name in names if name in PER_CHAR_FEAT_FUNCS]

    @on_one_thread()
    def __call__(self, texts: Sequence[str]) -> list[list[list[Span]]]:
        """For each text, its sentences, as the spans of their words."""
        runs = [[match.span() for match in _RUN.finditer(text)] for text in texts]
        tidy = [" ".join(text[a:b] for a, b in r) for text, r in zip(texts, runs, strict=True)]
        waiting = sorted((n for n, text in enumerate(tidy) if text), key=lambda n: -len(tidy[n]))
        found: list[list[list[Span]]] = [[] for _ in texts]
        while waiting:
            size = max(1, BATCH_CHARACTERS // len(tidy[waiting[0]]))
            batch, waiting = waiting[:size], waiting[size:]
            for number, labels in zip(batch, self._labels([tidy[n] for n in batch]), strict=True):
                found[number] = _sentences(tidy[number], labels, runs[number])
        return found

    def _labels(self, texts: list[str]) -> list[Any]:
        codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), np.uint32)
        distinct, which = np.unique(codes, return_inverse=True)
        characters = list(map(chr, distinct))
        ids = torch.tensor(self.vocab.map(characters))[which]
        table = [[feature(c) for feature in self.features] + [0, 0] for c in characters]
        features = torch.tensor(table, dtype=torch.float32)[which]
        sizes = [len(text) for text in texts]
        ends = np.cumsum(sizes)
        features[ends - 1, -2] = features[ends - sizes, -1] = 1  # a paragraph's end and start
        # As in Stanza, one step of padding follows each text.
        units = torch.nn.functional.pad(pad_sequence(list(ids.split(sizes)), True), (0, 1))
        padded = torch.nn.functional.pad(
            pad_sequence(list(features.split(sizes)), True), (0, 0, 0, 1)
        )
        scores = self._scores(units, padded, [size + 1 for size in sizes])
        return [row[:size] for row, size in zip(scores.numpy().argmax(2), sizes, strict=True)]

    def _scores(self, units: Tensor, features: Tensor, sizes: list[int]) -> Tensor:
        """Log probabilities of no end, a token's end and a sentence's end."""
        net = self.network
        states = both_ways(net.rnn, torch.cat([net.embeddings(units), features], 2), sizes)
        token, sentence = net.tok_clf(states), net.sent_clf(states)
        states = both_ways(
            net.rnn2, states * (1 - (-token * net.args["hier_invtemp"]).sigmoid()), sizes
        )
        token, sentence = token + net.tok_clf2(states), sentence + net.sent_clf2(states)
        ends = logsigmoid(token) + logsigmoid(torch.cat([-sentence, sentence], 2))
        return torch.cat([logsigmoid(-token), ends], 2)


def _sentences(text: str, labels: Any, runs: list[Span]) -> list[list[Span]]:
    """`text` is the runs joined by single spaces; the spans given back are the original's."""
    if "@" in text or "/" in text or "www." in text:
        for address in MASK_RE.finditer(text):
            labels[address.start() : address.end() - 1] = 0
            labels[address.end() - 1] = max(labels[address.end() - 1], _TOKEN_END)
    marks: list[int] = labels.tolist()
    sentences: list[list[Span]] = [[]]
    position = 0
    for start, end in runs:
        shift, last = position - start, end - 1
        for at in range(start, end):
            if marks[at + shift] or at == last:
                sentences[-1].append((start, at + 1))
                start = at + 1
                if marks[at + shift] == _SENTENCE_END:
                    sentences.append([])
        position = end + shift + 1
    return [words for words in sentences if words]
