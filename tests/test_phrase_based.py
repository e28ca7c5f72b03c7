"""Small end-to-end runs on an invented corpus, and the parts that need no engine."""

import json
import random
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from test_english_trees import SANG
from trees import conllu, tree

from tris.formats.examples import Example
from tris.formats.lexicon import Lexicon
from tris.phrase_based import engine, extract_lexicon, reordering
from tris.phrase_based.cleaning import clean
from tris.phrase_based.extra_data import inflected
from tris.phrase_based.tokens import detokenise, tokenise
from tris.phrase_based.unknown_words import known_form

PEOPLE = {"farmer": "किसान", "teacher": "शिक्षक", "boy": "लड़का", "king": "राजा", "doctor": "डॉक्टर"}
VERBS = {"buys": "खरीदता", "eats": "खाता", "brings": "लाता", "sells": "बेचता", "sees": "देखता"}
THINGS = {"rice": "चावल", "bread": "रोटी", "salt": "नमक", "sugar": "चीनी", "fruit": "फल"}
SYLLABLES = {"ka": "का", "mi": "मी", "lo": "लो", "ta": "ता", "ru": "रू", "ne": "ने", "po": "पो"}


def translations():
    rows = [
        (f"{a.title()} {v} {t}.", f"{PEOPLE[a]} {THINGS[t]} {VERBS[v]}।")
        for a, v, t in product(PEOPLE, VERBS, THINGS)
    ]
    random.Random(1).shuffle(rows)
    return rows


GLOSSARY = [*(PEOPLE | VERBS | THINGS).items()]


def write(name, rows):
    Path(name).write_text("".join(f"{a}\t{b}\n" for a, b in rows), "utf-8")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_train_and_apply_with_every_technique(tris):
    names = [
        (f"King sees {(a + b).title()}.", f"राजा {SYLLABLES[a] + SYLLABLES[b]} देखता।")
        for a, b in product(SYLLABLES, repeat=2)
        if a != b
    ]
    write(
        "train.tsv",
        [*translations(), *GLOSSARY, *names, translations()[0], ("Yes.", "एक दो तीन चार।")],
    )
    write("words.tsv", [("milk", "दूध"), ("bread", "चपाती"), ("hide", "छिपाना")])
    Path("more.txt").write_text("राजा दूध लाता।\n", "utf-8")
    Path("c.toml").write_text(
        'reorder = "dependency"\ndictionary = "words.tsv"\ntuning_rounds = 1\n'
    )
    status, _, err = tris(
        "phrase",
        "train",
        "train.tsv",
        "--config",
        "c.toml",
        "--lm-text",
        "more.txt",
        "--symmetrisation",
        "union",
        "-o",
        "m",
    )
    assert status == 0
    assert "0 over 100 words, 1 length ratio over 2, 1 duplicates" in err

    def applied(text, *options):
        return tris("phrase", "apply", "m", "--text", text, *options)[1].rstrip("\n")

    assert applied("Boy buys milk.") == "लड़का दूध खरीदता।"
    assert "छिपाता" in applied("Boy hides salt.")
    assert "farmers" in applied("King sees farmers.")
    assert "किसान" in applied("King sees farmers.", "--lemmas")
    assert "Milota" in applied("King sees Milota.")
    assert "मीलोता" in applied("King sees Milota.", "--transliterate")
    listed = applied("Bread", "-k", "3", "--format", "nbest").splitlines()
    assert len({line.split(" ||| ")[1] for line in listed}) == len(listed) > 1
    assert applied("a " * 200) == "a " * 200
    assert "exists" in tris("phrase", "train", "train.tsv", "-o", "m")[2]
    Path("m/tm.ttable").write_text("cut short")
    assert "damaged model" in tris("phrase", "apply", "m", "--text", "A")[2]


def experiment(tris, head, **systems):
    listed = "".join(f'[[systems]]\nname = "{name}"\n{body}\n' for name, body in systems.items())
    Path("e.toml").write_text(f"{head}\n{listed}")
    assert tris("experiment", "e.toml", "-o", "out")[0] == 0
    return json.loads(Path("out/results.json").read_text("utf-8"))["systems"]


def test_reordering_beats_the_baseline_on_unseen_combinations(tris):
    seen = [row for row in translations() if hash_of(row) % 3]
    write("train.tsv", seen + GLOSSARY)
    write("test.tsv", [row for row in translations() if row not in seen])
    kinds = ("none", "shallow", "dependency", "learnt")
    bodies = {
        k: f'steps = ["phrase"]\nphrase = {{ reorder = "{k}", tuning_rounds = 0 }}' for k in kinds
    }
    found = experiment(tris, 'train = "train.tsv"\ntest = "test.tsv"\nmetrics = ["bleu"]', **bodies)
    baseline, *others = (found[kind]["figures"]["bleu"] for kind in kinds)
    assert baseline + 10 < min(others)


def hash_of(row):
    _, verb, thing = row[0].rstrip(".").split()
    return list(VERBS).index(verb) + list(THINGS).index(thing)


def test_splitting_before_translating_in_reverse(tris):
    rows = translations()
    write("train.tsv", rows + GLOSSARY)
    write(
        "test.tsv", [rows[0], (f"{rows[1][0]} {rows[2][0]}", f"{rows[1][1][:-1]} और {rows[2][1]}")]
    )
    head = (
        'train = "train.tsv"\ntest = "test.tsv"\nreverse = true\nby = "split"\nmetrics = ["bleu"]'
    )
    found = experiment(
        tris, head, plain='steps = ["phrase"]', split='steps = ["minimal", "phrase"]'
    )
    plain, split = (found[name]["bands"] for name in ("plain", "split"))
    assert plain["whole (n=1)"] == split["whole (n=1)"]
    assert plain["split (n=1)"]["bleu"] < split["split (n=1)"]["bleu"]


def test_lexical_simplification_cross_validated(tris):
    hard = [
        (a.replace("buys", "purchases").replace("eats", "consumes"), a) for a, _ in translations()
    ]
    write("set.tsv", hard)
    found = experiment(
        tris,
        'test = "set.tsv"\nfolds = 2\nmetrics = ["exact"]',
        phrase='steps = ["phrase"]',
        lexicon='steps = ["lexicon", "minimal"]',
    )
    assert [found[name]["figures"]["exact"] for name in ("copy", "phrase", "lexicon")] == [
        60,
        100,
        100,
    ]


def test_imitating_the_rules_and_advising_the_log_linear_model(tris):
    names = "Ana Eva Ida Una Mia Zoe Amy Joy Kim Liv Pam Sue".split()
    Path("bank.conllu").write_text("".join(conllu(SANG.replace("Ana", name)) for name in names))
    write("set.tsv", [(f"{n} sang but Bo left.", f"{n} sang. But Bo left.") for n in names[:4]])
    imitate = 'phrase = { imitate = "bank.conllu" }'
    found = experiment(
        tris,
        'train = "set.tsv"\ntest = "set.tsv"\nmetrics = ["exact"]',
        phrase=f'steps = ["phrase"]\n{imitate}',
        advised=f'set = {{ features = ["phrase"] }}\n{imitate}',
    )
    assert found["phrase"]["figures"] == found["advised"]["figures"] == {"exact": 100}
    assert "phrase.same_count" in json.loads(Path("out/models/advised.json").read_text())["weights"]


def test_without_the_extra_the_commands_say_how_to_install_it(tris, monkeypatch):
    monkeypatch.setattr(engine, "find_spec", lambda _: None)
    for command in ("train x.tsv -o m", "apply m --text A"):
        status, _, err = tris("phrase", *command.split())
        assert (status, "pip install '.[phrase]'" in err) == (2, True)


def test_cleaning():
    kept, dropped = clean([("a b", "c"), ("a  b", "c"), ("a b c", "d"), ("a " * 101, "b " * 100)])
    assert (kept, list(dropped.values())) == ([("a b", "c")], [1, 1, 1])


@pytest.mark.parametrize(
    "text", ['He said: "It\'s well-known (3.5%)." NULL costs $4,000!', "राम आया, फिर गया।"]
)
def test_tokens_turn_back_into_their_text(text):
    assert detokenise(tokenise(text)) == text


@given(st.text())
def test_tokens_lose_no_character(text):
    assert (
        "".join(detokenise(tokenise(f"A {text}")).split()).upper()
        == "".join(f"A{text}".split()).upper()
    )


def test_hindi_order():
    parsed = tree("""She/PRP/3/nsubj has/VBZ/3/aux put/VBN/0/root jars/NNS/3/obj of/IN/6/case
        jam/NN/4/nmod on/IN/8/case shelves/NNS/3/obl ././3/punct""")
    assert (
        " ".join(t.text for t in reordering.shallow(parsed))
        == "She jam of jars shelves on put has ."
    )
    assert (
        " ".join(t.text for t in reordering.by_dependency(parsed))
        == "She shelves on jam of jars put has ."
    )


def test_verb_forms_and_known_forms():
    assert {("gave", "दिया"), ("gives", "देता है")} <= set(inflected("give", "देना"))
    assert list(inflected("gold", "सोना")) == []
    assert known_form("surged", {"surges": 1, "surge": 4}) == "surge"


def test_a_lexicon_is_extracted_edited_and_applied(tris):
    write("set.tsv", [
        ("We purchased a large number of cups.", "We bought many cups."),
        ("They purchased it prior to noon.", "They bought it before noon."),
        ("Ana met Lee.", "Ana met Kim."),
    ])  # fmt: skip
    assert tris("lexicon", "set.tsv")[1] == "prior to\tbefore\t1\t1.0\npurchased\tbought\t1\t0.5\n"
    Path("mine.csv").write_text("Complex;Simple\n\nprior to;before\nautomobile;car\n", "utf-16")
    text = "Prior to noon, Ana hired an automobile but Bo joined the Automobile Club."
    record = json.loads(
        tris("simplify", "--text", text, "--lexicon", "mine.csv", "--format", "jsonl")[1]
    )
    first, second = record["hypotheses"][0]["sentences"]
    assert (first["text"], second["replacements"]) == ("Before noon, Ana hired a car.", [])
    assert first["replacements"][1] == {"complex": "automobile", "simple": "car", "span": [25, 28]}


def test_a_lexicon_keeps_to_whole_words_and_out_of_code_and_addresses():
    lexicon = Lexicon.of([("use", "try"), ("try", "go"), ("مسرت", "خوشی"), ("ज़रूरत", "काम")])
    text = "Use it; reuse `use`, use.py, a.org/use or [a](use). مُسرت जरूरत"
    assert (
        lexicon.rewrite(text)[0] == "Try it; reuse `use`, use.py, a.org/use or [a](use). خوشی काम"
    )


def test_moved_words_are_no_replacement():
    assert extract_lexicon([Example("red and blue cups", (("blue and red cups",),))]) == []


@pytest.mark.parametrize("text", ["cafe\u0301\tshop\n", "Simple\tComplex\nshop\tcafé\n"])
def test_a_lexicon_with_decomposed_accents_or_its_columns_swapped(tmp_path, text):
    (tmp_path / "words.tsv").write_text(text, "utf-8")
    assert (
        Lexicon.load(tmp_path / "words.tsv").rewrite("The café is shut.")[0] == "The shop is shut."
    )


def test_the_urdu_lexicon_is_off_by_default(tris):
    hard, simple = next(iter(Lexicon.load("urdu").entries.items()))
    text = f"یہ {' '.join(hard)} ہے۔"
    assert simple not in tris("simplify", "--text", text)[1]
    assert simple in tris("simplify", "--text", text, "--lexicon", "urdu")[1]
