"""Source sentences as the engine sees them: tokenised, and reordered if the model asks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tris.languages.rendering import render, words_of
from tris.phrase_based import engine, reordering
from tris.phrase_based.tokens import Tokens, lowered, tokenise
from tris.syntax.cache import CachingParser
from tris.syntax.parser import Parser, shared_parser
from tris.syntax.tree import Tree, Unparsed

_BATCH = 500
_SHORT = 25  # tokens; short sentences align fast and well, which is enough to learn orders from


def english_parser(cache: bool) -> Parser:
    parser = shared_parser("en", "compact")
    return CachingParser(parser) if cache else parser


def _parsed(texts: Sequence[str], cache: bool) -> Iterator[list[Tree | Unparsed]]:
    parser = english_parser(cache)
    for start in range(0, len(texts), _BATCH):
        for found in parser.parse(texts[start : start + _BATCH]):
            yield [sentence for _, sentence in found]


def prepared(
    texts: Sequence[str], reorder: str, rules: reordering.LearntRules, cache: bool = False
) -> list[Tokens]:
    if reorder == "none":
        return list(map(tokenise, texts))

    def reordered(sentence: Tree | Unparsed) -> str:
        if isinstance(sentence, Unparsed):
            return sentence.source
        if reorder == "learnt":
            order = reordering.by_learnt_rules(sentence, rules)
        else:
            order = (reordering.shallow if reorder == "shallow" else reordering.by_dependency)(
                sentence
            )
        return render(words_of(order))

    return [tokenise(" ".join(map(reordered, found))) for found in _parsed(texts, cache)]


def learn_reordering(
    pairs: Sequence[tuple[str, str]], symmetrisation: str, scratch: Path
) -> reordering.LearntRules:
    parses = _parsed([source for source, _ in pairs], cache=True)
    usable = [
        (found[0], tokenise(target))
        for found, (_, target) in zip(parses, pairs, strict=True)
        if len(found) == 1 and isinstance(found[0], Tree) and len(found[0].tokens) <= _SHORT
    ]
    if not usable:
        return {}
    tokenised = [
        (tuple(f"_{''.join(t.form.split())}" for t in tree.tokens), lowered(target))
        for tree, target in usable
    ]
    aligned = []
    for (tree, _), links in zip(
        usable, engine.align(tokenised, symmetrisation, scratch), strict=True
    ):
        places = defaultdict(list)
        for source, target in links:
            places[source].append(target)
        aligned.append((tree, places))
    return reordering.learn_rules(aligned)
