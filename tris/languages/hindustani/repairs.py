"""Mend what parsers trained on news get wrong in short, everyday sentences."""

from collections.abc import Mapping
from itertools import pairwise

from tris.languages.hindustani import nouns, verbs
from tris.languages.hindustani.chunks import Chunk, Kind, verb_chunks
from tris.languages.hindustani.everyday import EVERYDAY, LETTER_NAMES
from tris.languages.hindustani.tables import Tables
from tris.syntax.tree import Row, Token, Tree

_NOUNS = ("NOUN", "PROPN")


def repaired(tree: Tree, tables: Tables) -> Tree:
    for mend in (_with_gender, _as_a_verb, _as_a_letter):
        tree = tree.with_rows({t.index: row for t in tree.tokens if (row := mend(t, tables))})
    for index in range(len(tree.tokens)):
        tree = tree.with_rows(_as_a_noun(tree.tokens[index], tables))
    for rearrange in (_with_participle, _with_subject, _with_doer, _with_gerund_subject):
        tree = tree.with_rows(rearrange(tree, verb_chunks(tree, tables), tables))
    return tree.with_rows(_with_number(verb_chunks(tree, tables), tables))


def _with_gender(noun: Token, tables: Tables) -> Row | None:
    """Feminine nouns and names that news seldom has, and plurals that the ending gives away."""
    if noun.upos in ("VERB", "AUX", "ADP", "PRON") or not noun.is_word:
        return None
    feats = dict(noun.feats)
    if noun.form in EVERYDAY[tables.code].feminine:
        feats["Gender"] = "Fem"
    one = tables.noun_endings[0]
    unmarked = noun.next is not None and noun.next.upos not in ("ADP", "PART")
    if noun.upos == "NOUN" and noun.is_a("obj") and noun.form.endswith(one.oblique) and unmarked:
        singular = noun.form.removesuffix(one.oblique) + one.direct
        is_known = noun.form in EVERYDAY[tables.code].things and feats.get("Gender") != "Fem"
        if noun.lemma == singular or is_known:
            feats["Number"] = "Plur"
    return None if feats == noun.feats else _with_feats(noun, feats)


def _as_a_verb(word: Token, tables: Tables) -> Row | None:
    """सो before गया; खरीदी after a subject with ने and before जो or और."""
    following = word.next
    if word.upos in ("VERB", "AUX", "ADP", "PRON") or following is None:
        return None
    if EVERYDAY[tables.code].has_verb(word.form):
        light = following.form in (*tables.irregular_perfectives[tables.go], *tables.progressive)
        if word.form not in EVERYDAY[tables.code].also_nouns and (
            light or following.form == tables.conjunctive[0]
        ):
            return word.row._replace(upos="VERB", lemma=word.form)
    stem = word.form.removesuffix(tables.conjunctive[0])
    if stem != word.form and stem in EVERYDAY[tables.code].transitives:
        return word.row._replace(upos="VERB", lemma=stem)
    earlier = word.tree.tokens[: word.index]
    closes = following.form in tables.relatives or following.upos == "CCONJ"
    if closes and not any(t.upos in ("VERB", "AUX") for t in earlier):
        if any(t.form == tables.ergative for t in earlier):
            for stem in EVERYDAY[tables.code].transitives - EVERYDAY[tables.code].also_nouns:
                if word.form in verbs.perfectives(stem, tables):
                    return word.row._replace(upos="VERB", lemma=stem)
    return None


def _as_a_letter(word: Token, tables: Tables) -> Row | None:
    """The last letter of بی جے پی."""
    in_abbreviation = {word.form, word.tree.form_at(word.index - 1)} <= LETTER_NAMES
    return word.row._replace(upos="PROPN") if in_abbreviation and word.upos == "VERB" else None


def _as_a_noun(word: Token, tables: Tables) -> dict[int, Row]:
    """खेत जाता है: the tagger took खेत for the verb, and the verb for its auxiliary."""
    verb = word.next
    if word.upos != "VERB" or word.form not in EVERYDAY[tables.code].things or verb is None:
        return {}
    if verb.upos not in ("VERB", "AUX") or verb.form in (
        *tables.conjunctive,
        *tables.present,
        *tables.past,
    ):
        return {}
    rows = {
        word.index: word.row._replace(upos="NOUN", lemma=word.form),
        verb.index: verb.row._replace(upos="VERB"),
    }
    if verb.parent is word:
        rows |= {c.index: c.row._replace(head=verb.index) for c in word.children}
        rows[verb.index] = verb.row._replace(upos="VERB", head=word.row.head, deprel=word.deprel)
        rows[word.index] = rows[word.index]._replace(head=verb.index, deprel="obl")
    return rows


def _is_thing(token: Token | None, tables: Tables) -> bool:
    return token is not None and token.form in EVERYDAY[tables.code].things


def _with_participle(tree: Tree, chunks: list[Chunk], tables: Tables) -> dict[int, Row]:
    """दूध पीकर, parsed as part of the noun after it."""
    rows = {}
    for chunk, main in pairwise(chunks):
        verb, thing = chunk.verbs[0], chunk.verbs[0].previous
        if chunk.conjunctive and verb.is_a("compound", "nmod") and verb not in main.head.ancestors:
            if thing and _is_thing(thing, tables) and thing not in main.head.ancestors:
                rows[verb.index] = verb.row._replace(head=main.head.index, deprel="advcl")
                rows[thing.index] = thing.row._replace(upos="NOUN", head=verb.index, deprel="obj")
    return rows


def _with_doer(tree: Tree, chunks: list[Chunk], tables: Tables) -> dict[int, Row]:
    """मीरा दाल और रोटी खाकर सोई: the food was parsed as the subject, with the name."""
    name, thing = tree.tokens[0], tree.tokens[0].parent
    if not (chunks and chunks[0].conjunctive and name.upos == "PROPN" and thing is name.next):
        return {}
    verb = chunks[0].head
    if not (thing and thing.is_a("nsubj") and _is_thing(thing, tables)) or verb.dependent("obj"):
        return {}
    if thing in verb.ancestors or thing.dependent("case"):
        return {}
    return {
        name.index: name.row._replace(head=thing.row.head, deprel="nsubj"),
        thing.index: thing.row._replace(head=verb.index, deprel="obj"),
    }


def _with_gerund_subject(tree: Tree, chunks: list[Chunk], tables: Tables) -> dict[int, Row]:
    """बच्चों के शोर मचाने से: के agrees with no bare singular or feminine, so it is the verb's."""
    rows = {}
    for chunk in chunks:
        for noun in chunk.head.dependents("obj", "compound") if chunk.kind is Kind.GERUND else ():
            may_agree = noun.feats.get("Gender") != "Fem" and nouns.is_plural(noun, tables)
            if may_agree or noun.dependent("case"):
                continue
            for owner in noun.dependents("nmod"):
                last = owner.subtree[-1]
                is_genitive = last.form in tables.genitives or any(
                    last.form in pronoun.genitives for pronoun in tables.pronouns
                )
                if is_genitive and last.form.endswith(tables.perfective[1]):
                    rows[owner.index] = owner.row._replace(head=chunk.head.index, deprel="nsubj")
    return rows


def _with_number(chunks: list[Chunk], tables: Tables) -> dict[int, Row]:
    """किसान लौटे: only the verb shows the plural, which ने would need on the noun."""
    rows = {}
    for chunk in chunks:
        if chunk.kind is Kind.FINITE and verbs.shown_agreement(chunk, tables)[1]:
            participles = [c.head for c in chunks if c.conjunctive and c.head.parent is chunk.head]
            for noun in (
                n for head in (chunk.head, *participles) for n in head.dependents("nsubj")
            ):
                words = {token.form for token in (noun, *noun.children)}
                if noun.upos == "NOUN" and not noun.dependent("case", "conj"):
                    if noun.feats.get("Gender") != "Fem":
                        if not words & EVERYDAY[tables.code].respected:
                            rows[noun.index] = _with_feats(noun, {**noun.feats, "Number": "Plur"})
    return rows


def _with_feats(token: Token, feats: Mapping[str, str]) -> Row:
    return token.row._replace(feats="|".join(f"{name}={value}" for name, value in feats.items()))


def _with_subject(tree: Tree, chunks: list[Chunk], tables: Tables) -> dict[int, Row]:
    """अली खत लिखकर गया: the subject was parsed as part of the object."""
    main = next((chunk for chunk in chunks if chunk.kind is Kind.FINITE), None)
    if main is None or len(chunks) < 2 or not 2 <= chunks[0].start <= 3:
        return {}
    first, *between = tree.tokens[: chunks[0].start]
    if chunks[0] is not main and not chunks[0].conjunctive:
        return {}
    if first.upos not in (*_NOUNS, "ADJ") or any(
        t.upos not in (*_NOUNS, "ADJ", "NUM") for t in between
    ):
        return {}
    if any(token.is_a("nsubj") for token in (first, *between)) or first in (
        main.head,
        *main.head.ancestors,
    ):
        return {}
    declines = first.upos == "ADJ" and first.form.endswith(tables.perfective[:3])
    later = [s for s in main.head.dependents("nsubj") if s.index < main.start]
    tam = verbs.tam_of(main, tables)
    needs_ergative = tam.aspect == "perfective" and verbs.is_transitive(
        [
            verbs.stem_of(v, tables)
            for v in main.verbs
            if v.form not in (*tables.present, *tables.past)
        ]
        or [tables.become],
        False,
        tables,
    )
    is_doer = first.upos == "PROPN" or first.form not in EVERYDAY[tables.code].things
    if declines or needs_ergative or tam.passive or tam.aspect == "subjunctive" or not is_doer:
        return {}
    if any(
        subject.upos != "NOUN" or subject.form not in EVERYDAY[tables.code].things
        for subject in later
    ):
        return {}
    rows = {subject.index: subject.row._replace(deprel="obl") for subject in later}
    rows |= {child.index: child.row._replace(head=first.row.head) for child in first.children}
    upos = "PROPN" if first.upos == "ADJ" else first.upos
    return rows | {first.index: first.row._replace(upos=upos, head=main.head.index, deprel="nsubj")}
