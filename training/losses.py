"""How far a hypothesis is from the references: 0 is a perfect match, and 1 no overlap."""

from collections.abc import Callable, Sequence
from statistics import fmean

from tris.config import Training
from tris.errors import InputError
from tris.evaluation.rouge import Text, aligned_rouge2, ngram_f, rouge

Loss = Callable[[Text, Sequence[Text]], float]

_own: dict[str, Loss] = {}


def register_loss(name: str, loss: Loss) -> None:
    """Make `loss(sentences, references)` available to configs, as `training.loss = name`."""
    _own[name] = loss


def loss_function(settings: Training) -> Loss:
    similarities: dict[str, Callable[[Text, Text], float]] = {
        "aligned-rouge": aligned_rouge2,
        "rouge": lambda output, reference: rouge(output, reference, f"rouge{settings.rouge_n}")[0],
        "ngram-f": ngram_f,
    }
    if similarity := similarities.get(settings.loss):
        return lambda output, references: 1 - fmean(similarity(output, r) for r in references)
    if settings.loss not in _own:
        known = ", ".join([*similarities, *_own])
        raise InputError(f"training.loss: no loss {settings.loss!r}. There are {known}.")
    return _own[settings.loss]
