"""Respell a Hindi treebank in Urdu's script, as more data for the Urdu parser."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain

import conllu
import regex

from tris.syntax.spelling import fold


def _table(devanagari: str, urdu: str) -> dict[str, str]:
    return dict(zip(devanagari, (u.strip("_") for u in urdu.split()), strict=True))


_LETTERS = str.maketrans(
    _table("कखगघङचछजझञटठडढणतथदधन", "ک کھ گ گھ ن چ چھ ج جھ ن ٹ ٹھ ڈ ڈھ ن ت تھ د دھ ن")
    | _table("पफबभमयरलवशषसह", "پ پھ ب بھ م ی ر ل و ش ش س ہ")
    | _table("अआइईउऊऋएऐओऔऑ", "ا آ ا ای ا او ر ای ای او او آ")
    | _table("ािीुूृेैोौॉंँ्ः़।,?", "ا _ ی _ و ر ی ی و و ا ن ن _ _ _ ۔ ، ؟")
)
# What depends on a letter's place in its word, in the order applied.
_CONTEXTS = (
    (r"(.)्\1", r"\1"),
    (r"^हु(?=[आईए])", "हो"),
    (r"[ंँ]$", "ں"),
    (r"(?<=.)(?:ए|ये)$", "ئے"),
    (r"(?<=.)(?:[ईए]|यी)", "ئی"),
    (r"(?<=.)ओ", "ؤ"),
    (r"(?<=.)[अआ]", "ا"),
    (r"[ेै]$", "ے"),
    (r"ि$", "ی"),
    (r"ु$", "و"),
)
# Letters that Hindi does not tell apart, or that sound alike.
_ALIKE = str.maketrans("ثصطحقزذضظغڑآعںئؤ", "سستہکججججگڈاانیو")
_PRONOUNS = {"यह": "یہ", "ये": "یہ", "वह": "وہ", "वे": "وہ", "कि": "کہ", "न": "نہ", "लिए": "لیے"}


def _sound(word: str) -> str:
    word = word.replace("کھ", "خ").replace("پھ", "ف").translate(_ALIKE)
    return regex.sub(r"ا+", "ا", regex.sub(r"(?<=..)ہ$", "ا", word))


def respell(hindi: Sequence[conllu.TokenList], urdu: Sequence[conllu.TokenList]) -> None:
    """A word takes the spelling of the commonest Urdu word that sounds like it, if there is one."""
    counts = Counter(word["form"] for word in chain.from_iterable(urdu))
    known = {_sound(form): form for form, _ in reversed(counts.most_common())}

    @cache
    def spelt(word: str) -> str:
        text = _PRONOUNS.get(word, word)
        for pattern, replacement in _CONTEXTS:
            text = regex.sub(pattern, replacement, text)
        text = fold(text.translate(_LETTERS), "ur") or word
        return text if counts[text] > 1 else known.get(_sound(text), text)

    for word in chain.from_iterable(hindi):
        word["form"], word["lemma"] = spelt(word["form"]), spelt(word["lemma"])
