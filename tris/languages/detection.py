"""Tell a text's language by its main script, and by its commonest words."""

import regex

from tris.syntax.spelling import fold

_SCRIPTS = {
    "en": regex.compile(r"\p{Latin}+"),
}
_ANY_WORD = regex.compile(r"[\p{L}\p{M}]+")
_SAMPLE = 2000  # characters

# Function words of each language, and of others that share its script.
_OWN = {
    "en": """the of and to is was that with for on as by at from it he she they we you are were be
        has have had this which who but not or his her their its will would been""",
}
_FOREIGN = {
    "en": """le les des du une est et dans pour qui que pas sur avec il elle sont au aux ne se der
        das und ist nicht ein eine mit den dem zu auf für sich er sie wir ich el los las es una y en
        por con para del pero su fue não uma os um com foi em che di è sono gli della per non het
        een van niet zijn och att är på og ikke się nie jest że ve bir bu yang dan dengan untuk hai
        hain aur nahin ki ka ke mein la de""",
}
_OWN_WORDS = {code: frozenset(fold(words, code).split()) for code, words in _OWN.items()}
_FOREIGN_WORDS = {code: frozenset(fold(words, code).split()) for code, words in _FOREIGN.items()}


def detect(text: str, expected: str | None = None) -> str | None:
    """The language's code, or None if it is not supported, or is not the `expected` one."""
    words = _ANY_WORD.findall(text[:_SAMPLE])
    counts = {
        code: sum(1 for word in words if script.match(word)) for code, script in _SCRIPTS.items()
    }
    code = max(counts, key=counts.__getitem__)
    if not counts[code] or counts[code] < len(words) - sum(counts.values()):
        return None
    # A capital may mark a name, as in "Los Angeles", so only small words count against.
    folded = [fold(word, code) for word in words]
    own = sum(word.lower() in _OWN_WORDS[code] for word in folded)
    foreign = sum(word in _FOREIGN_WORDS[code] for word in folded)
    if foreign > max(own, 1) or (foreign and not own) or expected not in (None, code):
        return None
    return code
