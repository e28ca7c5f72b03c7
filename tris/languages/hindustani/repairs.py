"""Mend what parsers trained on news get wrong in short, everyday sentences."""

from tris.languages.hindustani import verbs
from tris.languages.hindustani.chunks import Kind, verb_chunks
from tris.languages.hindustani.everyday import EVERYDAY
from tris.languages.hindustani.tables import Tables
from tris.syntax.tree import Row, Token, Tree

_NOUNS = ("NOUN", "PROPN")


def repaired(tree: Tree, tables: Tables) -> Tree:
    for mend in (_with_gender, _as_a_verb):
        tree = tree.with_rows({t.index: row for t in tree.tokens if (row := mend(t, tables))})
    for index in range(len(tree.tokens)):
        tree = tree.with_rows(_as_a_noun(tree.tokens[index], tables))
    return tree.with_rows(_with_subject(tree, tables))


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
    if feats == noun.feats:
        return None
    return noun.row._replace(feats="|".join(f"{name}={value}" for name, value in feats.items()))


def _as_a_verb(word: Token, tables: Tables) -> Row | None:
    """सो before गया; खरीदी after a subject with ने and before जो or और."""
    following = word.next
    if word.upos in ("VERB", "AUX", "ADP", "PRON") or following is None:
        return None
    if word.form in EVERYDAY[tables.code].transitives | EVERYDAY[tables.code].intransitives:
        light = following.form in (*tables.irregular_perfectives[tables.go], *tables.progressive)
        if word.form not in EVERYDAY[tables.code].also_nouns and (
            light or following.form == tables.conjunctive[0]
        ):
            return word.row._replace(upos="VERB", lemma=word.form)
    earlier = word.tree.tokens[: word.index]
    closes = following.form in tables.relatives or following.upos == "CCONJ"
    if closes and not any(t.upos in ("VERB", "AUX") for t in earlier):
        if any(t.form == tables.ergative for t in earlier):
            for stem in EVERYDAY[tables.code].transitives - EVERYDAY[tables.code].also_nouns:
                if word.form in verbs.perfectives(stem, tables):
                    return word.row._replace(upos="VERB", lemma=stem)
    return None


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


def _with_subject(tree: Tree, tables: Tables) -> dict[int, Row]:
    """अली खत लिखकर गया: the first word is the subject, though it was parsed as part of the object."""
    chunks = verb_chunks(tree, tables)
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
