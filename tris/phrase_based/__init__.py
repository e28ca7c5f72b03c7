"""Phrase-based simplification and translation, on Thot. Training and applying need the extra."""

from tris.phrase_based.config import PhraseConfig
from tris.phrase_based.extraction import extract_lexicon
from tris.phrase_based.model import PhraseModel
from tris.phrase_based.recipe import train_phrase_model

__all__ = ["PhraseConfig", "PhraseModel", "extract_lexicon", "train_phrase_model"]
