"""Raw text through the shipped parser and model. The references are model-labelled."""

import json
from pathlib import Path

import pytest

from tris import Simplifier
from tris.training import read_examples

EXAMPLES = read_examples(Path(__file__).with_name("english.tsv"))

# Contracts, medical leaflets, science abstracts, manuals and news.
PROSE = read_examples(Path(__file__).with_name("prose.jsonl"))


@pytest.fixture(scope="module")
def outputs(simplifier):
    return {r.source: r.best.texts for r in simplifier.simplify_many(e.source for e in EXAMPLES)}


@pytest.fixture(scope="module")
def english_models():
    return {name: Simplifier.load(name, "en") for name in ("minimal", "natural")}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.source[:50])
def test_output_is_a_reference(outputs, example):
    assert tuple(outputs[example.source]) in example.references


def test_prose_of_other_kinds_is_split_rightly_or_left_whole(simplifier):
    results = simplifier.simplify_many(example.source for example in PROSE)
    missed = [
        r for e, r in zip(PROSE, results, strict=True) if tuple(r.best.texts) not in e.references
    ]
    assert [result.best.text for result in missed if result.best.text != result.source] == []
    assert len(missed) <= 0.05 * len(PROSE)


@pytest.mark.parametrize("name", ["minimal", "natural"])
@pytest.mark.parametrize(
    "source",
    [
        "Only the captain saw the reef and turned the ship.",
        "She doesnt smoke and drink.",
        "You cant drink and drive.",
        "He almost missed the train and lost his job.",
        "They would rather stay home and watch a film.",
        "At no time did he touch the gun and fire it.",
        "Why did he leave and not come back.",
        "The bomb was defused before it exploded.",
        "Anger does nothing for a person but make them do stupid things.",
        "The plan, if approved, will create jobs and cut emissions.",
        "Properly maintained, the engine lasts for decades.",
        "What he did was open the window and climb out.",
        "The alarm sounds and the doors lock whenever smoke is detected.",
        "There is a chance that it will rain and the game will stop.",
        "We hope the rain stops and the sun shines.",
        "It looks as though the pipe burst and the cellar flooded.",
        "A third of the voters smoked and drank heavily.",
        *(example.source for example in PROSE if example.references == ((example.source,),)),
    ],
)
def test_what_would_become_false_stays_whole(english_models, name, source):
    assert english_models[name].simplify(source)[0].best.text == source


@pytest.mark.parametrize(
    ("source", "false"),
    [
        (
            "Ida Lund was a teacher at Roedean, a private school in Sussex.",
            "Ida Lund was a private",
        ),
        ("Kallio is a district of Helsinki, the Finnish capital.", "Kallio is the Finnish"),
        ("Boyd was a collector of old furniture, some of which is now lost.", "Some of Boyd"),
        ("The firm sold more cars, causing them to hire workers.", "The firm caused"),
        ("A pilot is a person who flies planes.", "The pilot"),
        ("We sell many games, the best known one being chess.", "games are"),
    ],
)
def test_an_aside_is_not_said_of_the_wrong_thing(simplifier, source, false):
    assert false not in simplifier.simplify(source)[0].best.text


def test_a_pronoun_for_whose_is_a_possessive(english_models):
    source = "Tom Dahl is a quiet man, whose only hobby is chess."
    ranked = english_models["natural"].simplify(source, k=8)[0].hypotheses
    assert {h.texts[-1] for h in ranked if h.texts[-1].startswith("H")} == {
        "His only hobby is chess."
    }


def test_behaviour_cases(shared, simplifier):
    cases = [json.loads(line) for line in (shared / "cases/english.jsonl").open(encoding="utf-8")]
    results = simplifier.simplify_many(case["source"] for case in cases)
    missed = [c for c, r in zip(cases, results, strict=True) if r.best.texts not in c["references"]]
    assert [case["source"] for case in missed if case["kind"].startswith("guard")] == []
    assert len(missed) <= 0.05 * len(cases)
