"""Load the other systems that a config's features consult. Each needs an extra."""

from functools import cache

from tris.config import Config
from tris.errors import InputError
from tris.features import Advisers
from tris.hypothesis import RuleSystem


def advisers_for(config: Config) -> Advisers:
    advisers = Advisers()
    if "phrase" in config.features:
        if config.phrase_model is None:
            raise InputError("The phrase features need phrase_model, a folder, in the config.")
        advisers = advisers._replace(phrase_model=_phrase_system(config.phrase_model))
    if "boundaries" in config.features:
        from tris.clause_tagger import Sentence
        from tris.clause_tagger.tagger import shipped_tagger

        tagger = shipped_tagger(config.lang)
        advisers = advisers._replace(clause_tagger=lambda t: tagger.boundaries(Sentence.of(t)))
    return advisers


@cache
def _phrase_system(folder: str) -> RuleSystem:
    from tris.phrase_based import PhraseModel

    model = PhraseModel(folder)
    return lambda tree: model.apply([tree.source])[0].best.texts
