"""A CRF that finds clause boundaries and types from words and tags, with no tree."""

from tris.clause_tagger.observations import Sentence
from tris.clause_tagger.tagger import ClauseTagger
from tris.clause_tagger.training import VARIANTS, train_tagger
from tris.clause_tagger.treebank import Labelled, read_labelled

__all__ = ["VARIANTS", "ClauseTagger", "Labelled", "Sentence", "read_labelled", "train_tagger"]
