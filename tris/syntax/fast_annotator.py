"""Run the compact tagger, lemmatiser and parser directly, without Stanza's documents.

The results are those of Stanza's own pipeline. Time is saved by encoding each distinct word once,
scoring labels only on the chosen arcs, and searching for a spanning tree only when needed.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from stanza import Document
from stanza.models.common.utils import EXCLAM_RE, QUESTION_RE
from stanza.models.common.vocab import ROOT_ID, VOCAB_PREFIX_SIZE
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from ufal.chu_liu_edmonds import chu_liu_edmonds

from tris.syntax.fast_layers import bilinear, classify, highway, on_one_thread

BATCH_WORDS = 1500


class Annotation(NamedTuple):
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    confidence: float


class FastAnnotator:
    def __init__(self, processors: Any) -> None:
        self.tagger, self.lemmatiser, self.parser = (
            processors[name] for name in ("pos", "lemma", "depparse")
        )
        for processor in (self.tagger, self.parser):
            processor.trainer.model.eval()
        vocab = self.tagger.vocab
        self._upos, self._xpos = cache(vocab["upos"].id2unit), cache(vocab["xpos"].id2unit)
        self._feats = cache(lambda ids: vocab["feats"].id2unit(ids).removeprefix("_"))
        self._deprel = cache(self.parser.vocab["deprel"].id2unit)

    @on_one_thread()
    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[list[Annotation]]:
        order = sorted(range(len(sentences)), key=lambda number: -len(sentences[number]))
        words = [word for number in order for word in sentences[number]]
        distinct = {word: place for place, word in enumerate(dict.fromkeys(words))}
        forms = [EXCLAM_RE.sub("!", QUESTION_RE.sub("?", word)) for word in distinct]
        kinds = torch.tensor([distinct[word] for word in words])
        batches = _batches([len(sentences[number]) for number in order])
        tags = self._tag(forms, kinds, batches)
        lemmas = self._lemmatise([(word, tag[0]) for word, tag in zip(words, tags, strict=True)])
        arcs = self._parse(forms, kinds, lemmas, batches)
        rows = (Annotation(m, *tag, *arc) for m, tag, arc in zip(lemmas, tags, arcs, strict=True))
        found = {number: [next(rows) for _ in sentences[number]] for number in order}
        return [found[number] for number in range(len(sentences))]

    def _tag(
        self, forms: list[str], kinds: Tensor, batches: list[list[int]]
    ) -> list[tuple[str, str, str]]:
        model = self.tagger.trainer.model
        word, pretrained, characters = _embed(self.tagger, forms)
        table = torch.cat([word, *pretrained, characters], 1)
        tags: list[tuple[str, str, str]] = []
        for sizes, batch in zip(batches, kinds.split(list(map(sum, batches))), strict=True):
            padded = _encode(model, "taggerlstm", table[batch].split(sizes))
            states = padded[torch.arange(sizes[0]) < torch.tensor(sizes)[:, None]]
            upos = model.upos_clf(model.upos_hid(states).relu()).argmax(1)
            given = model.upos_emb.weight, upos
            xpos, feats = (
                classify(model.tag_clf[name], model.tag_hid[name](states).relu(), *given)
                for name in ("xpos", "feats")
            )
            tags += zip(
                map(self._upos, upos.tolist()),
                map(self._xpos, xpos),
                map(self._feats, feats),
                strict=True,
            )
        return tags

    def _lemmatise(self, pairs: list[tuple[str, str]]) -> list[str]:
        distinct, trainer = list(dict.fromkeys(pairs)), self.lemmatiser.trainer
        lemmas = dict(zip(distinct, trainer.predict_dict(distinct), strict=True))
        known = trainer.skip_seq2seq(distinct)
        unknown = [pair for pair, skip in zip(distinct, known, strict=True) if not skip]
        if unknown := sorted(unknown, key=lambda pair: len(pair[0])):
            rows = [{"id": n, "text": w, "upos": upos} for n, (w, upos) in enumerate(unknown, 1)]
            guessed = self.lemmatiser.process(Document([rows])).sentences[0].words
            lemmas |= {pair: word.lemma or "" for pair, word in zip(unknown, guessed, strict=True)}
        return [lemmas[pair] for pair in pairs]

    def _parse(
        self, forms: list[str], kinds: Tensor, lemmas: list[str], batches: list[list[int]]
    ) -> list[tuple[int, str, float]]:
        model = self.parser.trainer.model
        word, pretrained, characters = _embed(self.parser, forms, with_root=True)
        before, after = torch.cat([*pretrained, word], 1), characters
        lemma_ids = torch.tensor(self.parser.vocab["lemma"].map(lemmas))
        root = torch.cat([before[-1], model.lemma_emb.weight[ROOT_ID], after[-1]])[None]
        totals, arcs = list(map(sum, batches)), []
        for sizes, batch, ids in zip(
            batches, kinds.split(totals), lemma_ids.split(totals), strict=True
        ):
            inputs = torch.cat([before[batch], model.lemma_emb(ids), after[batch]], 1)
            states = _encode(
                model, "parserlstm", [torch.cat([root, s]) for s in inputs.split(sizes)]
            )
            arcs += self._attach(states, sizes)
        return arcs

    def _attach(self, states: Tensor, sizes: list[int]) -> list[tuple[int, str, float]]:
        model = self.parser.trainer.model
        scores = _arc_scores(model, states, sizes).numpy()
        heads = [
            _spanning_tree(s[: size + 1, : size + 1]) for s, size in zip(scores, sizes, strict=True)
        ]
        rows = np.repeat(np.arange(len(sizes)), sizes)
        words = np.concatenate([np.arange(1, size + 1) for size in sizes])
        chosen = np.concatenate(heads)
        scorer = model.deprel
        labels = bilinear(
            scorer.W1(states[rows, words]).relu(),
            scorer.W2(states[rows, chosen]).relu(),
            scorer.scorer.W_bilin.weight,
        )
        best, ids = (labels + scorer.scorer.W_bilin.bias).log_softmax(1).max(1)
        confidence = np.exp(best.numpy() + scores[rows, words, chosen]).astype(float).round(2)
        deprels = map(self._deprel, (ids + VOCAB_PREFIX_SIZE).tolist())
        return list(zip((chosen - 1).tolist(), deprels, confidence.tolist(), strict=True))


def _batches(sizes: list[int]) -> list[list[int]]:
    """Sentence lengths, longest first, in groups whose padded size is bounded."""
    batches: list[list[int]] = []
    for size in sizes:
        if not batches or batches[-1][0] * (len(batches[-1]) + 1) > BATCH_WORDS:
            batches.append([])
        batches[-1].append(size)
    return batches


def _embed(
    processor: Any, forms: list[str], with_root: bool = False
) -> tuple[Tensor, list[Tensor], Tensor]:
    """Each form's word, pretrained (if any) and character vectors; the root's come last."""
    model, vocab, root = processor.trainer.model, processor.vocab, [ROOT_ID] * with_root
    word = model.word_emb(torch.tensor(vocab["word"].map(forms) + root))
    pretrained = []
    if model.args["pretrain"]:
        ids = processor.pretrain.vocab.map([form.lower() for form in forms]) + root
        pretrained.append(model.trans_pretrained(model.pretrained_emb(torch.tensor(ids))))
    alphabet = {character: vocab["char"].unit2id(character) for character in set("".join(forms))}
    spellings = [[alphabet[character] for character in form] for form in forms] + [root] * with_root
    by_length: dict[int, list[int]] = {}
    for number, spelling in enumerate(spellings):
        by_length.setdefault(len(spelling), []).append(number)
    characters = torch.empty(len(spellings), model.trans_char.in_features)
    for numbers in by_length.values():
        characters[numbers] = _spell(model.charmodel, torch.tensor([spellings[n] for n in numbers]))
    return word, pretrained, model.trans_char(characters)


def _spell(model: Any, ids: Tensor) -> Tensor:
    """Words of one length need no packing, which lets torch use its fused LSTM."""
    start = [
        s.expand(-1, len(ids), -1).contiguous()
        for s in (model.charlstm_h_init, model.charlstm_c_init)
    ]
    states, (last, _) = model.charlstm.lstm(model.char_emb(ids), tuple(start))
    pooled: Tensor = (
        (states * model.char_attn(states).sigmoid()).sum(1)
        if model.attn
        else last.transpose(0, 1).flatten(1)
    )
    return pooled


def _encode(model: Any, name: str, sentences: Sequence[Tensor]) -> Tensor:
    start = [getattr(model, f"{name}_{state}_init") for state in "hc"]
    padded = pad_sequence(list(sentences), batch_first=True)
    return highway(getattr(model, name), padded, list(map(len, sentences)), start)


def _arc_scores(model: Any, states: Tensor, sizes: list[int]) -> Tensor:
    """The log probability of each head for each word, with Stanza's order and distance terms."""
    places = torch.arange(states.shape[1])
    offset = (places[None] - places[:, None]).float()
    scores: Tensor = model.unlabeled(states, states)[..., 0]
    scores += functional.logsigmoid(model.linearization(states, states)[..., 0] * offset.sign())
    expected = 1 + functional.softplus(model.distance(states, states)[..., 0])
    scores -= torch.log((offset.abs() - expected) ** 2 / 2 + 1)
    impossible = (offset == 0) | (places > torch.tensor(sizes)[:, None, None])
    return scores.masked_fill(impossible, -torch.inf).log_softmax(2)


def _spanning_tree(scores: Any) -> list[int]:
    """Each word's head, with exactly one word under the root."""
    heads: list[int] = scores.argmax(1).tolist()
    if heads[1:].count(0) == 1 and _reaches_root(heads):
        return heads[1:]
    weights = np.where(np.isfinite(scores), scores, np.nan).astype(np.float64)
    weights[:, 0] -= 1e6  # so dear that only one word pays for the root
    found: list[int] = chu_liu_edmonds(weights)[0]
    return found[1:]


def _reaches_root(heads: list[int]) -> bool:
    ancestors = [0, *heads[1:]]
    for _ in range(len(heads).bit_length()):
        ancestors = [ancestors[ancestor] for ancestor in ancestors]
    return not any(ancestors)
