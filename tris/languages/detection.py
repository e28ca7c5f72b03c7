"""Tell a text's language by its main script, and by its commonest words."""

import regex

from tris.syntax.spelling import fold

_SCRIPTS = {
    "en": regex.compile(r"\p{Latin}+"),
    "hi": regex.compile(r"\p{Devanagari}+"),
    "ur": regex.compile(r"\p{Arabic}+"),
}
_ANY_WORD = regex.compile(r"[\p{L}\p{M}\u200c\u200d]+")
_GRAMMAR_WEIGHT = 3
_SAMPLE = 2000  # characters

# Function words of each language, and of others that share its script.
_OWN = {
    "en": """the of and to is was that with for on as by at from it he she they we you are were be
        has have had this which who but not or his her their its will would been""",
    "hi": "है हैं था थी थे के की का में से को ने और पर कि यह वह नहीं भी लिए गया गई कर लेकिन",
    "ur": "ہے ہیں تھا تھی تھے کے کی کا میں سے کو نے اور پر یہ وہ نہیں بھی لیے گیا گئی کر لیکن",
}
_FOREIGN = {
    "en": """le les des du une est et dans pour qui que pas sur avec il elle sont au aux ne se der
        das und ist nicht ein eine mit den dem zu auf für sich er sie wir ich el los las es una y en
        por con para del pero su fue não uma os um com foi em che di è sono gli della per non het
        een van niet zijn och att är på og ikke się nie jest że ve bir bu yang dan dengan untuk hai
        hain aur nahin ki ka ke mein la de""",
    "hi": "आहे आहेत आणि नाही त्यांनी मध्ये होते केले छ छन् र हो मा थियो गरेको पनि अस्ति च",
    "ur": "في على إلى أن هذا التي الذي عن مع است را در از با این برای شد بود",
}
_OWN_WORDS = {code: frozenset(fold(words, code).split()) for code, words in _OWN.items()}
_FOREIGN_WORDS = {code: frozenset(fold(words, code).split()) for code, words in _FOREIGN.items()}


def detect(text: str, expected: str | None = None) -> str | None:
    """The language's code, or None if it is not supported, or is not the `expected` one."""
    words = _ANY_WORD.findall(text[:_SAMPLE])
    written = {code: [fold(w, code) for w in words if s.match(w)] for code, s in _SCRIPTS.items()}
    own = {code: sum(w.lower() in _OWN_WORDS[code] for w in written[code]) for code in written}
    # Grammar words count for more: Hindi that is full of English terms is still Hindi.
    code = max(written, key=lambda code: len(written[code]) + _GRAMMAR_WEIGHT * own[code])
    if not written[code] or len(written[code]) < len(words) - sum(map(len, written.values())):
        return None
    # A capital may mark a name, as in "Los Angeles", so only small words count against.
    foreign = sum(word in _FOREIGN_WORDS[code] for word in written[code])
    return code if foreign <= own[code] and expected in (None, code) else None
