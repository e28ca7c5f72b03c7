"""Small trees in a short notation: form/TAG/head/relation, with /lemma where it is irregular."""

from tris.hypothesis import Switches
from tris.languages import language
from tris.languages.english.morphology import verb_lemmas
from tris.syntax.conllu_reader import parse_conllu

UPOS = {
    "NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "MD": "AUX", "PRP": "PRON", "WP": "PRON",
    "WDT": "PRON", "WRB": "ADV", "DT": "DET", "JJ": "ADJ", "RB": "ADV", "CC": "CCONJ",
    "IN": "ADP", "TO": "PART", "CD": "NUM", "POS": "PART", "": "PUNCT",
}  # fmt: skip
CLINGING = {",", ".", ";", "?", "n't", "'s", "'ll"}


def conllu(notation):
    words = [word.split("/") for word in notation.split()]
    lines = []
    for number, (form, xpos, head, deprel, *lemma) in enumerate(words, 1):
        upos = next(upos for prefix, upos in UPOS.items() if xpos.startswith(prefix))
        upos = "AUX" if deprel.startswith(("aux", "cop")) else upos
        known = verb_lemmas(form.lower()) if xpos.startswith("VB") else ()
        lemma = (lemma or known or [form if upos == "PROPN" else form.lower()])[0]
        misc = "SpaceAfter=No" if number < len(words) and words[number][0] in CLINGING else "_"
        lines.append(
            "\t".join([str(number), form, lemma, upos, xpos, "_", head, deprel, "_", misc])
        )
    return "\n".join(lines) + "\n\n"


def tree(notation):
    return next(parse_conllu(conllu(notation).splitlines(), lambda _: "en"))[1]


def analyse(notation, guards_off=()):
    return language("en").analyse(tree(notation), Switches(frozenset(guards_off)))


def every_path(lattice, pending=(0,)):
    """Exhaustive search, written as plainly as it can be."""
    if not pending:
        yield ()
        return
    for candidate, opens in lattice.slots[pending[0]]:
        for rest in every_path(lattice, (*opens, *pending[1:])):
            yield (candidate, *rest)


def in_order(lattice, path):
    return tuple(sorted(path, key=lambda number: lattice.candidates[number].order))


def every_text(lattice):
    paths = (in_order(lattice, path) for path in every_path(lattice))
    return {" ".join(c.text for c in lattice.sentences(path)) for path in paths}
