"""The languages that TriS can split, and the generators that work in all of them."""

from tris.errors import InputError
from tris.hypothesis import Language
from tris.languages.english import English

LANGUAGES: dict[str, Language] = {"en": English()}


def language(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"No language {code!r}. TriS has {', '.join(LANGUAGES)}.")
    return LANGUAGES[code]
