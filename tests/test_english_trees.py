"""Constructions and guards on given trees, so that a failure blames the rule and not the parser."""

import pytest
from trees import analyse, every_text, tree

from tris.hypothesis import Switches
from tris.languages import language
from tris.languages.english import grammar
from tris.languages.svo import svo_lattice

SANG = "Ana/NNP/2/nsubj sang/VBD/0/root but/CC/5/cc Bo/NNP/5/nsubj left/VBD/2/conj ././2/punct"

CONSTRUCTIONS = {
    "Ana sang. But Bo left.": SANG,
    "A man rang. The man left.": """A/DT/2/det man/NN/3/nsubj rang/VBD/0/root and/CC/5/cc
        left/VBD/3/conj ././3/punct""",
    "We'll eat it. We will go home.": """We/PRP/3/nsubj 'll/MD/3/aux eat/VB/0/root it/PRP/3/obj
        and/CC/6/cc go/VB/3/conj home/RB/6/advmod ././3/punct""",
    "It was made here. It was later sold.": """It/PRP/3/nsubj:pass was/VBD/3/aux:pass made/VBN/0/root
        here/RB/3/advmod and/CC/7/cc later/RB/7/advmod sold/VBN/3/conj ././3/punct""",
    "He was hurt there. He died.": """He/PRP/3/nsubj:pass was/VBD/3/aux:pass hurt/VBN/0/root
        there/RB/3/advmod and/CC/6/cc died/VBN/3/conj ././3/punct""",
    "He allegedly took it. He allegedly sold it.": """He/PRP/3/nsubj allegedly/RB/3/advmod
        took/VBD/0/root it/PRP/3/obj and/CC/6/cc sold/VBD/3/conj it/PRP/6/obj ././3/punct""",
    "Ana is a vet. Ana sings.": """Ana/NNP/6/nsubj ,/,/4/punct a/DT/4/det vet/NN/1/appos ,/,/1/punct
        sings/VBZ/0/root ././6/punct""",
    "A cook had won. The cook left.": """A/DT/2/det cook/NN/8/nsubj ,/,/6/punct who/WP/6/nsubj
        had/VBD/6/aux won/VBN/2/acl:relcl ,/,/2/punct left/VBD/0/root ././8/punct""",
    "Bo drew the map. The map sold.": """The/DT/2/det map/NN/8/nsubj ,/,/6/punct which/WDT/6/obj
        Bo/NNP/6/nsubj drew/VBD/2/acl:relcl ,/,/2/punct sold/VBD/0/root ././8/punct""",
    "Ida's dog barked. Ida woke.": """Ida/NNP/7/nsubj ,/,/5/punct whose/WP$/4/nmod:poss dog/NN/5/nsubj
        barked/VBD/1/acl:relcl ,/,/1/punct woke/VBD/0/root ././7/punct""",
    "Oslo was a port. In Oslo, we met.": """In/IN/2/case Oslo/NNP/8/obl ,/,/5/punct a/DT/5/det
        port/NN/2/appos ,/,/2/punct we/PRP/8/nsubj met/VBD/0/root ././8/punct""",
    "Rain fell. Rain flooded fields.": """Rain/NN/2/nsubj fell/VBD/0/root ,/,/4/punct
        flooding/VBG/2/advcl fields/NNS/4/obj ././2/punct""",
    "We left. This was because it rained.": """Because/IN/3/mark it/PRP/3/nsubj rained/VBD/6/advcl
        ,/,/3/punct we/PRP/6/nsubj left/VBD/0/root ././6/punct""",
    "It rained. But we left.": """Although/IN/3/mark it/PRP/3/nsubj rained/VBD/6/advcl ,/,/3/punct
        we/PRP/6/nsubj left/VBD/0/root ././6/punct""",
    "Bo said that it rained. Bo said that we left.": """Bo/NNP/2/nsubj said/VBD/0/root that/IN/5/mark
        it/PRP/5/nsubj rained/VBD/2/ccomp and/CC/8/cc we/PRP/8/nsubj left/VBD/2/conj ././2/punct""",
    "It rained, Bo said. We left, Bo said.": """It/PRP/2/nsubj rained/VBD/0/root and/CC/5/cc
        we/PRP/5/nsubj left/VBD/2/conj ,/,/8/punct Bo/NNP/8/nsubj said/VBD/5/parataxis ././2/punct""",
    "If it rains, we stay. If it rains, they go.": """If/IN/3/mark it/PRP/3/nsubj rains/VBZ/6/advcl
        ,/,/3/punct we/PRP/6/nsubj stay/VBP/0/root and/CC/9/cc they/PRP/9/nsubj go/VBP/6/conj
        ././6/punct""",
    "In winter it freezes. In winter it cracks.": """In/IN/2/case winter/NN/4/obl it/PRP/4/nsubj
        freezes/VBZ/0/root and/CC/6/cc cracks/VBZ/4/conj ././4/punct""",
}

GUARDED = {
    "attachment": """We/PRP/2/nsubj read/VBD/0/root the/DT/4/det book/NN/2/obj on/IN/6/case causes/NNS/4/nmod
        of/IN/8/case fires/NNS/6/nmod ,/,/12/punct which/WDT/12/nsubj were/VBD/12/cop/be rare/JJ/4/acl:relcl ././2/punct""",
    "negation": """He/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod sign/VB/0/root it/PRP/4/obj
        and/CC/7/cc send/VB/4/conj it/PRP/7/obj ././4/punct""",
    "quantifier": """Few/JJ/2/amod men/NNS/3/nsubj came/VBD/0/root and/CC/5/cc stayed/VBD/3/conj
        ././3/punct""",
    "alternative": """Ana/NNP/2/nsubj sang/VBD/0/root or/CC/5/cc Bo/NNP/5/nsubj left/VBD/2/conj
        ././2/punct""",
    "question": SANG.replace("././2", "?/./2"),
    "quotation": """"/``/3/punct Ana/NNP/3/nsubj sang/VBD/0/root and/CC/6/cc Bo/NNP/6/nsubj
        left/VBD/3/conj ././3/punct "/''/3/punct""",
    "restriction": """The/DT/2/det man/NN/5/nsubj who/WP/4/nsubj rang/VBD/2/acl:relcl left/VBD/0/root
        ././5/punct""",
    "wish": """We/PRP/2/nsubj need/VBP/0/root a/DT/4/det cook/NN/2/obj who/WP/6/nsubj
        sings/VBZ/4/acl:relcl ././2/punct""",
    "condition": """We/PRP/2/nsubj stay/VBP/0/root if/IN/5/mark it/PRP/5/nsubj rains/VBZ/2/advcl
        and/CC/8/cc Bo/NNP/8/nsubj comes/VBZ/5/conj ././2/punct""",
    "attribution": """Bo/NNP/2/nsubj denied/VBD/0/root that/IN/5/mark he/PRP/5/nsubj
        came/VBD/2/ccomp and/CC/7/cc left/VBD/2/conj ././2/punct""",
    "embedding": """We/PRP/2/nsubj left/VBD/0/root as/IN/5/mark it/PRP/5/nsubj rained/VBD/2/advcl
        and/CC/8/cc Bo/NNP/8/nsubj slept/VBD/5/conj ././2/punct""",
    "sharing": """Bo/NNP/2/nsubj cut/VBD/0/root and/CC/4/cc dried/VBD/2/conj hay/NN/4/obj
        ././2/punct""",
}


@pytest.mark.parametrize("expected", CONSTRUCTIONS)
def test_the_rules_split(expected):
    analysis = analyse(CONSTRUCTIONS[expected])
    assert " ".join(sentence.text for sentence in analysis.rule_output) == expected
    assert {expected, analysis.tree.source} <= every_text(analysis.clauses)


def test_every_guard_has_a_case():
    assert set(GUARDED) == set(language("en").guards)


@pytest.mark.parametrize("guard", GUARDED)
def test_a_guard_leaves_only_the_source_until_it_is_switched_off(guard):
    analysis = analyse(GUARDED[guard])
    assert every_text(analysis.clauses) == {analysis.tree.source}
    assert guard in {veto.guard for veto in analysis.vetoes}
    assert len(every_text(analyse(GUARDED[guard], guards_off=[guard]).clauses)) > 1


def test_a_series_less_its_last_clause_gets_its_and():
    analysis = analyse("""A/NNP/2/nsubj came/VBD/0/root ,/,/5/punct B/NNP/5/nsubj sat/VBD/2/conj
        and/CC/8/cc C/NNP/8/nsubj left/VBD/2/conj ././2/punct""")
    assert "A came and B sat. C left." in every_text(analysis.clauses)


def test_features_stand_in_for_missing_penn_tags():
    plain = tree(SANG)
    rows = {
        t.index: t.row._replace(xpos="", feats="Tense=Past|VerbForm=Fin" * (t.upos == "VERB"))
        for t in plain.tokens
    }
    analysis = language("en").analyse(plain.with_rows(rows), Switches())
    assert [sentence.text for sentence in analysis.rule_output] == ["Ana sang.", "But Bo left."]


def test_svo_offers_every_triple_and_never_the_source():
    analysis = analyse("""Bo/NNP/2/nsubj works/VBZ/0/root for/IN/4/case IMF/NNP/2/obl and/CC/6/cc
        owns/VBZ/2/conj land/NN/6/obj in/IN/9/case Peru/NNP/7/nmod ././2/punct""")
    texts = {c.text for c in svo_lattice(analysis, language("en"), 1000).candidates}
    assert {"Bo works for IMF.", "Bo owns land.", "Bo owns land in Peru.", "Peru owns Bo."} <= texts
    assert analysis.tree.source not in texts
    assert len(svo_lattice(analysis, language("en"), 5).candidates) == 5


def test_svo_falls_back_on_the_source():
    analysis = analyse("Fresh/JJ/2/amod fish/NN/0/root")
    assert every_text(svo_lattice(analysis, language("en"), 9)) == {"Fresh fish"}


def test_a_fraction_quantifies_though_an_article_is_parsed_after_it():
    third = tree("One/CD/2/nummod third/NN/0/root a/DT/2/det day/NN/2/nmod").tokens[1]
    assert grammar.quantifiers(third) == {"one", "third"}
