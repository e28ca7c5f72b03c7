"""When a conjunct must stay with the clause before it: a function for each guard."""

from collections.abc import Iterator
from itertools import pairwise

from tris.languages.english import frames, grammar, guards, lexicon
from tris.languages.english.setting import Setting
from tris.syntax.tree import Token


class Joint:
    """Where `rest[0]` meets `donor`, the conjunct before it, in the series that `first` opens."""

    def __init__(
        self, rest: list[Token], span: range, first: Setting, donor: Setting, inside: Setting
    ) -> None:
        self.rest, self.span, self.first, self.donor, self.inside = rest, span, first, donor, inside
        self.conjunct = rest[0]
        self.cc = grammar.coordinator(self.conjunct)
        self.contrast = self.cc is not None and self.cc.form in lexicon.CONTRASTS
        self.shares_subject = grammar.subject_of(self.conjunct) is None
        self.separator = first.layout.separator_before(span.start)


def objections(joint: Joint) -> frozenset[str]:
    tests = {
        "alternative": _alternative,
        "quantifier": _quantifier,
        "negation": _negation,
        "condition": _condition,
        "attribution": _attribution,
        "embedding": _embedding,
        "sharing": _sharing,
    }
    first = joint.first
    open_scopes = guards.on_open_scopes(joint.conjunct, joint.span.start, first.predicate, first)
    failed = (name for name, test in tests.items() if test(joint))
    return first.scopes.union(open_scopes, failed, _by_the_words_alone(joint))


def _by_the_words_alone(joint: Joint) -> Iterator[str]:
    """Scopes that a bare "and" may lie in, read off the line in case the parser missed them."""
    if joint.separator or joint.contrast:
        return
    verb, layout = joint.donor.predicate, joint.first.layout
    before, after = (
        [t for t in verb.tree[span] if layout.is_solid(t) and not layout.is_quoted(t)]
        for span in (range(verb.index + 1, joint.span.start), joint.span)
    )
    if any(token.form in ("unless", "whenever") for token in after):
        yield "condition"
    if joint.shares_subject:
        return
    for one, other in pairwise(before):
        if one.form == "as" and other.form in ("if", "though"):
            yield "condition"
        if one.lemma in lexicon.UNASSERTING and other.form == "that":
            yield "attribution"
    unasserted = verb.lemma in lexicon.WISHING | lexicon.DOUBTING | lexicon.DENYING
    if unasserted and verb.dependent("ccomp") and joint.conjunct.lemma not in lexicon.REPORTING:
        yield "attribution"


def _alternative(joint: Joint) -> bool:
    """You can pay online or visit a branch."""
    head = joint.first.predicate
    if any(token.form == "respectively" for token in head.tree.tokens):
        return True
    apart = joint.contrast or joint.separator == ";"
    series = [joint.conjunct] if apart else [head, *head.dependents("conj", "parataxis")]
    return any(
        opener.form in lexicon.ALTERNATIVES and opener.index < clause.index
        for clause in series
        for opener in clause.dependents("cc", "advmod")
    )


def _quantifier(joint: Joint) -> bool:
    """Few read the book and passed."""
    subject = grammar.subject_of(joint.conjunct)
    same = subject is None or subject.form in ("they", "he", "she", "it")
    return same and guards.has_quantified_subject(joint.donor)


def _negation(joint: Joint) -> bool:
    """Do not drink and drive. But a verb with a tense of its own is out of the negation's reach."""
    donor, conjunct = joint.donor, joint.conjunct
    adverbs = {
        a.form for a in donor.predicate.dependents("advmod") if a.index < donor.predicate.index
    }
    if joint.shares_subject and not joint.contrast and adverbs & {"almost", "nearly", "rather"}:
        return not grammar.auxiliaries(conjunct) and grammar.is_verb(donor.predicate)
    if not joint.shares_subject or not grammar.is_negated(donor.predicate):
        return False
    if donor.command or len(joint.inside.auxiliaries) > len(grammar.auxiliaries(conjunct)):
        return True
    own_auxiliary = conjunct.dependent("aux", "cop") and grammar.finite_verb(conjunct)
    after_did_not = any(aux.lemma == "do" for aux in donor.auxiliaries)
    after_is_not = donor.predicate.dependent("cop") and conjunct.xpos in ("VBD", "VBZ")
    return not (own_auxiliary or joint.contrast or after_did_not or after_is_not)


def _condition(joint: Joint) -> bool:
    first, donor = joint.first, joint.donor
    if donor.command and not joint.shares_subject and joint.cc and not joint.contrast:
        return True  # "Miss a payment and you lose the car."
    offered = donor.command or (donor.has_modal and not grammar.auxiliaries(joint.conjunct))
    if offered and joint.shares_subject and joint.conjunct.lemma in lexicon.REWARDS:
        if not joint.contrast and joint.conjunct.dependent("obj", "xcomp"):
            return (
                not donor.command or joint.conjunct.lemma not in ("save", "avoid") or _is_sum(joint)
            )
    close = not joint.contrast and joint.separator != ";"
    if close and (joint.shares_subject or not joint.separator):
        if any(_ends_in_condition(clause, joint.inside.past) for clause in joint.rest):
            return True  # "It stops and it locks if it tilts" may put both under the condition
    if not donor.conditional or sets_own_condition(joint.conjunct, first):
        return False
    if _ends_in_condition(donor.predicate, donor.past):
        return not joint.separator
    own = any(frames.is_condition(child, donor.past) for child in donor.predicate.children)
    repeatable = bool(first.fronted) and (donor.predicate is first.predicate or not own)
    turns = (joint.contrast and not joint.shares_subject) or joint.separator in (";", ":")
    return turns or not repeatable


def _is_sum(joint: Joint) -> bool:
    """Not "save the file", but "save £20"."""
    return any(not grammar.determiner(thing) for thing in joint.conjunct.dependents("obj"))


def sets_own_condition(conjunct: Token, first: Setting) -> bool:
    """If A, B, but if C, D."""
    opening = frames.fronted(conjunct, first.past).binding
    is_clause = grammar.subject_of(conjunct) is not None or first.command
    return is_clause and any(frames.is_condition(token, first.past) for token in opening)


def _ends_in_condition(clause: Token, past: bool) -> bool:
    heads = [clause, *clause.dependents("xcomp", "obj", "obl")]
    later = [child for head in heads for child in head.children if child.index > clause.index]
    return any(frames.is_condition(child, past) for child in later)


def _attribution(joint: Joint) -> bool:
    """She said: it is over."""
    verb = joint.donor.predicate
    if joint.cc or verb.lemma not in lexicon.REPORTING | lexicon.DENYING:
        return False
    return joint.separator == ":" or not verb.dependent("ccomp", "obj")


def _embedding(joint: Joint) -> bool:
    """…because it was cheap but it worked: the two together are the reason."""
    may_be_outside = bool(joint.separator) and not joint.shares_subject
    return bool(joint.first.lead) and (joint.contrast or may_be_outside)


def _sharing(joint: Joint) -> bool:
    conjunct = joint.conjunct
    if joint.contrast and joint.shares_subject and conjunct.xpos == "VB":
        if any(t.form in ("nothing", "anything") for t in joint.donor.predicate.dependents("obj")):
            return True  # "It does nothing but hurt": this "but" means "except"
    elliptical = conjunct.upos == "AUX" and not conjunct.dependent("obj", "obl", "xcomp", "ccomp")
    return elliptical or _is_correlative(joint) or _has_words_after(joint) or _shares_object(joint)


def _is_correlative(joint: Joint) -> bool:
    """not only … but; both … and."""
    verb = joint.donor.predicate
    forms = [token.form for token in verb.subtree if token.index < verb.index]
    if any(a == "not" and b in ("only", "just") for a, b in pairwise(forms)):
        return True
    return any(child.form == "both" and child.is_a("cc") for child in verb.children)


def _has_words_after(joint: Joint) -> bool:
    """What follows the last conjunct belongs to it too, wherever the parser hung it."""
    word = joint.first.layout.word_from(joint.span.stop)
    if word is None or joint.first.predicate not in word.ancestors:
        return False
    return not any(map(frames.is_attribution, (word, *word.ancestors)))


def _shares_object(joint: Joint) -> bool:
    """washed and dried the glasses; looked for and found the key."""
    verb, conjunct = joint.donor.predicate, joint.conjunct
    last = joint.first.layout.word_before(joint.span.start)
    if last is None or not joint.shares_subject:
        return False
    is_particle = last.parent is verb and last.is_a("compound:prt")
    if last.form in lexicon.STRANDED and not is_particle:
        return True
    if not (last is verb or is_particle) or verb.upos != "VERB":
        return last is verb and verb.upos == "AUX"
    rest = [
        c for later in joint.rest for c in later.children if c.index > later.index and c.is_word
    ]
    if verb.xpos == "VBN" and any(aux.lemma == "be" for aux in joint.donor.auxiliaries):
        prepositions = {case.form for phrase in rest for case in phrase.dependents("case")}
        return bool(prepositions & {"by", "in", "on", "as"}) and conjunct.xpos == "VBN"
    complete = verb.lemma in lexicon.INTRANSITIVE - lexicon.NEEDS_COMPLEMENT
    complete |= verb.lemma in lexicon.ERGATIVE and not any(c.is_a("obj") for c in rest)
    return not complete and bool(rest or conjunct.dependent("cop"))
