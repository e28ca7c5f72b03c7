"""The languages that TriS can split, and the generators that work in all of them."""

from tris.errors import InputError
from tris.hypothesis import Language
from tris.languages.english import English
from tris.languages.hindustani import Hindustani
from tris.languages.hindustani.hindi import HINDI
from tris.languages.hindustani.urdu import URDU

LANGUAGES: dict[str, Language] = {"en": English(), "hi": Hindustani(HINDI), "ur": Hindustani(URDU)}


def language(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"No language {code!r}. TriS has {', '.join(LANGUAGES)}.")
    return LANGUAGES[code]
