"""Verb chunks, and the classifier that counts them.

They are read off the words' order and endings, which every treebank convention shares.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import regex

from tris.languages.hindustani.tables import Tables
from tris.syntax.tree import Token, Tree

SIMPLE_UP_TO = 5  # words


class Kind(Enum):
    FINITE = "VGF"
    PARTICIPLE = "VGNF"
    GERUND = "VGNN"


@dataclass(frozen=True, eq=False)
class Chunk:
    """A main verb with its auxiliaries. `conjunctive` marks a participle such as खाकर."""

    verbs: tuple[Token, ...]
    kind: Kind
    conjunctive: bool = False

    @property
    def head(self) -> Token:
        """The head of its clause, which for a copula is the predicate."""
        first = self.verbs[0]
        return first.parent if first.is_a("cop", "aux") and first.parent else first

    @property
    def start(self) -> int:
        return self.verbs[0].index

    @property
    def stop(self) -> int:
        return self.verbs[-1].index + 1

    @property
    def forms(self) -> list[str]:
        """Some treebanks join a verb and its auxiliary with "_"."""
        return [piece for verb in self.verbs for piece in verb.form.split("_") if piece]


def verb_chunks(tree: Tree, tables: Tables) -> list[Chunk]:
    runs: list[list[Token]] = []
    for token in tree.tokens:
        if not _is_verb(token, tables):
            continue
        if runs and _continues(runs[-1], token, tables):
            runs[-1].append(token)
        else:
            runs.append([token])
    return [_chunk(tuple(run), tables) for run in runs]


def is_complex(tree: Tree, chunks: list[Chunk]) -> bool:
    """Mishra (2024): over five words, with a second verb chunk or a conjunction."""
    conjunction = any(token.upos in ("CCONJ", "SCONJ") for token in tree.tokens)
    long = sum(token.is_word for token in tree.tokens) > SIMPLE_UP_TO
    return long and (len(chunks) > 1 or conjunction)


def _is_verb(token: Token, tables: Tables) -> bool:
    unmistakable = token.form in (*tables.present[:2], *tables.past)
    return token.is_word and (token.upos in ("VERB", "AUX") or unmistakable)


def _continues(run: list[Token], token: Token, tables: Tables) -> bool:
    last = run[-1]
    between = token.tree.tokens[last.index + 1 : token.index]
    if any(word.form not in tables.negations | tables.particles for word in between):
        return False
    if last.form == tables.do and _is_vector(token, tables):
        return True
    if _ends_conjunctive(run, tables) and len(last.form) > 2 * (len(run) == 1):
        return False
    is_tense = token.form in (*tables.present, *tables.past)
    suffix = token.form in tables.conjunctive and not last.form.endswith(tables.infinitive)
    return token.upos == "AUX" or token.is_a("aux") or is_tense or (suffix and not between)


def _is_vector(verb: Token, tables: Tables) -> bool:
    """By its form, since taggers and lemmatisers take it for a main verb."""
    if verb.form.endswith(tables.conjunctive[0]):
        return False
    stems = (*tables.vectors, *(tables.bound_stems.get(stem, stem) for stem in tables.vectors))
    irregular = (
        form
        for table in (tables.irregular_perfectives, tables.irregular_subjunctives)
        for stem in tables.vectors
        for form in table.get(stem, ())
    )
    return verb.form.startswith((*stems, *irregular)) or (
        verb.lemma.removesuffix(tables.infinitive[0]) in stems
    )


def _ends_conjunctive(verbs: Sequence[Token], tables: Tables) -> bool:
    form = verbs[-1].form
    if len(verbs) > 1 and form in tables.conjunctive:
        return True
    return form.endswith(tables.conjunctive[0]) or form == tables.do + tables.conjunctive[1]


def is_tensed(form: str, tables: Tables) -> bool:
    return (
        form in (*tables.present[:3], *tables.past)
        or form in tables.obligation
        or regex.search(tables.future_pattern, form) is not None
    )


def _chunk(verbs: tuple[Token, ...], tables: Tables) -> Chunk:
    last = verbs[-1]
    form = last.form.rpartition("_")[2]
    ends = _ends_clause(last, tables)
    if is_tensed(form, tables):
        return Chunk(verbs, Kind.FINITE)
    infinitive = form.endswith(tables.infinitive) and last.feats.get("Aspect") != "Perf"
    if infinitive and len(form) > 2 and not (ends and verbs[0].parent is None):
        return Chunk(verbs, Kind.GERUND)
    if _ends_conjunctive(verbs, tables):
        return Chunk(verbs, Kind.PARTICIPLE, conjunctive=True)
    if len(verbs) == 1 and last.feats.get("VerbForm") == "Conv" and not ends:
        return Chunk(verbs, Kind.PARTICIPLE, conjunctive=last.form == last.lemma)
    adverbial = len(verbs) > 1 and form == tables.irregular_perfectives[tables.become][1]
    adverbial &= verbs[-2:][0].form.endswith(tables.imperfective[1])
    clausal = verbs[0].is_a("root", "conj", "ccomp", "acl:relcl") and not _precedes_postposition(
        last
    )
    return Chunk(verbs, Kind.FINITE if (ends or clausal) and not adverbial else Kind.PARTICIPLE)


def _precedes_postposition(verb: Token) -> bool:
    return verb.next is not None and verb.next.upos == "ADP"


def _ends_clause(verb: Token, tables: Tables) -> bool:
    following = verb.next
    if following is None or not following.is_word:
        return following is None or following.form != "-"
    form = following.form
    if form in tables.conjunctions:
        return following.upos != "ADP"
    joining = (tables.relatives, tables.then, tables.purposes, tables.alternatives)
    return form == tables.complementiser or any(form in kind for kind in joining)
