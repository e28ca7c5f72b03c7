"""Small word vectors for Stanza, from a spaCy model's."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.common.vocab import VOCAB_PREFIX

WORDS = 60_000
DIMENSIONS = 100


def write_vectors(spacy_model: Path, treebank_words: Iterable[str], path: Path) -> None:
    """Keep the treebank's words and the commonest others, on their principal components."""
    from spacy.vocab import Vocab
    from wordfreq import top_n_list

    vocab = Vocab().from_disk(spacy_model / "vocab")
    # Stanza looks words up in lower case, so one vector stands for every casing.
    wanted = dict.fromkeys([*map(str.lower, treebank_words), *top_n_list("en", 2 * WORDS)])
    casings = {word: list(filter(vocab.has_vector, (word, word.title()))) for word in wanted}
    words = [word for word in wanted if casings[word]][:WORDS]

    table = np.array([vocab.get_vector(casings[word][0]) for word in words])
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    table -= table.mean(axis=0)
    reduced = table @ np.linalg.svd(table, full_matrices=False).Vh[:DIMENSIONS].T
    reserved = np.zeros((len(VOCAB_PREFIX), DIMENSIONS))
    matrix = np.vstack([reserved, reduced * 0.5 / reduced.std()])
    embeddings = torch.from_numpy(matrix).half().float()
    Pretrain(vocab=PretrainedWordVocab(words, lower=True), emb=embeddings).save(str(path))
