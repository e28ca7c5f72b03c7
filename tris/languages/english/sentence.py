"""Make a part, in one of its wordings, into a finished English sentence."""

from collections.abc import Iterable, Sequence

from tris.hypothesis import Candidate, Decision, Role, Word
from tris.languages.english import frames, grammar, lexicon
from tris.languages.english.commas import needs_comma
from tris.languages.english.mentions import uncapitalised
from tris.languages.layout import SEPARATORS, Ending, Layout
from tris.languages.parts import Bond, Cuts, Part, Wording
from tris.languages.rendering import object_head, render, with_roles
from tris.syntax.tree import Token


def before_verb(predicate: Token, words: Sequence[Word]) -> dict[int, tuple[Word, ...]]:
    """Put words before the verb and its adverbs: "later moved" → "he later moved"."""
    first = next(iter(grammar.verb_group(predicate)), None)
    if first is None:
        first = predicate.first_word
    while (adverb := first.previous) and _leans_on(adverb, predicate):
        first = adverb
    return {first.index: (*words, uncapitalised(Word.of(first)))}


def _leans_on(adverb: Token, predicate: Token) -> bool:
    top = adverb if adverb.parent is predicate else adverb.parent
    if top is None or top.parent is not predicate or not top.is_a("advmod"):
        return False
    phrase = [token for token in top.subtree if token.is_word]
    return all(t.upos in ("ADV", "PART") and t.form not in lexicon.OPENING_ADVERBS for t in phrase)


def spelt_out(auxiliaries: Iterable[Token]) -> tuple[Word, ...]:
    """A contraction cannot lean on another subject: "'ll" → "will"."""
    return tuple(Word(_full_form(aux), aux, Role.VERB) for aux in auxiliaries)


def _full_form(aux: Token) -> str:
    if aux.form == "'s":
        return "has" if aux.lemma == "have" else "is"
    if aux.form == "'d":
        return "had" if aux.lemma == "have" else "would"
    return lexicon.CLITICS.get(aux.form) or uncapitalised(Word.of(aux)).text


def realise(part: Part, wording: Wording, cuts: Cuts, layout: Layout) -> Candidate | None:
    tree = layout.tree
    span = part.span
    if layout.word_from(span.stop) is None:
        span = range(span.start, len(tree.tokens))  # the last part takes the stop and any note
    if any(_leaves_a_splice(cut, part, cuts, layout) for cut in cuts):
        return None
    gone = [_to_the_end(cut.span, layout) for cut in cuts]
    kept = _with_and(layout.without(span, gone, needs_comma), part, cuts)
    own = frozenset(word.token.index for word in kept if word.token)
    edits = {index: words for cut in cuts for index, words in cut.host_edits.items()}
    edits |= wording.edits
    body = [new for word in kept for new in _edited(word, edits)]
    before = list(wording.before)
    if opener := next((cut.host_link for cut in cuts if cut.host_link), None):
        before = [*opener, *(word for word in before if word.role is not Role.LINK)]
        if body and body[0].token and body[0].token.is_a("cc"):
            body.pop(0)
    if body and body[0].text in SEPARATORS and not (before and before[-1].text.lower() == "but"):
        body.pop(0)
    if not any(word.token and word.token.is_word for word in body):
        return None
    if not before and _opens_badly(body[0], layout):
        return None
    if part.rule == "main" and cuts and _lacks_a_main_clause(body):
        return None
    if part.rule != "main" and wording.subject and not layout.is_solid(wording.subject):
        return None
    if before:
        body[:1] = map(uncapitalised, body[:1])
    marked = with_roles(_uncontracted(body), part.head, verb_words(part.head))
    words = finish((*before, *marked), wording.after)
    size = sum(layout.solid[part.span.start : part.span.stop])
    cut = Decision(part.rule, (*part.cues, f"size={min(size // 3, 4)}"))
    return Candidate(
        render(words),
        words,
        part.rule,
        wording.subject,
        part.head,
        object_head(part.head, words),
        own,
        part.order,
        part.link,
        (cut, *wording.decisions) if part.rule != "main" else wording.decisions,
    )


def _opens_badly(first: Word, layout: Layout) -> bool:
    """A misparse may leave a tensed verb or an "and" from inside the source at the front."""
    token = first.token
    if token is None or token is layout.word_from(0) or first.text.lower() != token.form:
        return False
    is_tensed = token.xpos in ("VBZ", "VBD") and token.form not in ("had", "were")
    return is_tensed or token.form in ("and", "or")


def _lacks_a_main_clause(words: Sequence[Word]) -> bool:
    """ "Since he left." is what remains when the parser took the wrong clause for the main one."""
    tokens = [word.token for word in words if word.token]
    first = tokens[0]
    if first.upos != "SCONJ" or first.form not in ("since", "because", "although", "if", "unless"):
        return False
    return sum(map(grammar.is_finite, tokens)) < 2 and sum(t.form == "," for t in tokens[:-1]) != 1


def _leaves_a_splice(cut: Part, host: Part, cuts: Cuts, layout: Layout) -> bool:
    """A, X, B → "A, B": where a clause follows with no conjunction, the tree is in doubt."""
    after = layout.word_from(cut.span.stop)
    if cut.bond is Bond.CHAIN or after is None or after.index not in host.span:
        return False
    if any(after.index in other.span for other in cuts):
        return False
    if cut.bond is Bond.FREE and host.head.index < cut.span.start and _is_stranded(after, layout):
        return True
    earlier = layout.tree.tokens[host.span.start : cut.span.start]
    has_verb = any(
        grammar.is_finite(t) and t.is_a("root", "aux", "cop", "ccomp", "parataxis") for t in earlier
    )
    for clause in (after, *after.ancestors):
        if clause.first_word is not after and clause.parent is not None:
            break
        is_joined = (
            grammar.coordinator(clause) or grammar.markers(clause) or grammar.is_relative(clause)
        )
        is_later = clause.index >= after.index and grammar.finite_verb(clause) is not None
        if (
            has_verb
            and is_later
            and clause.is_a("conj", "parataxis", "ccomp", "appos")
            and not is_joined
        ):
            if not frames.is_attribution(clause) and layout.separator_before(after.index) != ";":
                return True
        if (
            cut.link
            and cut.link.relation in ("time", "cause")
            and is_later
            and clause.is_a("conj", "parataxis")
        ):
            return not frames.is_attribution(clause)  # "This was when" would bear on it too
    return False


def _is_stranded(word: Token, layout: Layout) -> bool:
    """After the verb, what follows an aside is often the aside's own, whatever the tree says."""
    separator = layout.separator_before(word.index)
    if word.is_a("cc"):
        return False
    phrase = next((t for t in reversed((word, *word.ancestors)) if t.first_word is word), word)
    is_noun = phrase.upos in ("NOUN", "PROPN") and not phrase.dependent("case", "cop")
    return not separator or (is_noun and not phrase.is_a("obj")) or layout.is_quoted(word)


def verb_words(predicate: Token) -> set[Token]:
    group = grammar.verb_group(predicate)
    negations = [
        t for t in predicate.dependents("advmod") if t.form in ("not", "n't", "nt") and group
    ]
    return {*group, *negations, *predicate.dependents("compound:prt")}


def _to_the_end(span: range, layout: Layout) -> range:
    return span if layout.word_from(span.stop) else range(span.start, len(layout.solid))


def _edited(word: Word, edits: dict[int, tuple[Word, ...]]) -> tuple[Word, ...]:
    return edits.get(word.token.index, (word,)) if word.token else (word,)


def _with_and(words: list[Word], part: Part, cuts: Cuts) -> list[Word]:
    """A, B and C, less C, is "A and B"."""
    for cut in cuts:
        first = cut.head.parent
        if cut.bond is not Bond.CHAIN or first is None or not cut.head.is_a("conj"):
            continue
        earlier = [
            c
            for c in (first, *first.dependents("conj", "parataxis"))
            if part.head.index < c.index < cut.head.index and not frames.is_attribution(c)
        ]
        if earlier and not grammar.coordinator(earlier[-1]):
            opening = earlier[-1].first_word
            at = next((i for i, word in enumerate(words) if word.token is opening), 0)
            if at and words[at - 1].text == ",":
                words[at - 1] = Word("and")
    return words


def _uncontracted(words: list[Word]) -> list[Word]:
    """who's left → Ana has left."""
    for at, word in enumerate(words):
        token = word.token
        if token and token.upos == "AUX" and token.form.startswith("'") and word.text == token.text:
            if not at or words[at - 1].token is not token.previous:
                words[at] = spelt_out([token])[0]
    return words


def finish(words: Sequence[Word], after: Sequence[Word] = ()) -> tuple[Word, ...]:
    finished = list(Ending.of(words).with_stop(".", after))
    source = next((word.token.tree.source for word in finished if word.token), "")
    if source.isupper():
        return tuple(word._replace(text=word.text.upper()) for word in finished)
    first = finished[0]
    if first.text[1:] == first.text[1:].lower():  # "iPhone" keeps its spelling
        finished[0] = first._replace(text=first.text[:1].upper() + first.text[1:])
    return tuple(finished)
