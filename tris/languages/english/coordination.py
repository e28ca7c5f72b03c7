"""Coordinated clauses and verbs, and clauses joined by punctuation alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import frames, grammar, lexicon, morphology, participles
from tris.languages.english.auxiliaries import borrowings
from tris.languages.english.conjunct_guards import Joint, objections, sets_own_condition
from tris.languages.english.pronouns import with_pronoun
from tris.languages.english.sentence import before_verb, spelt_out
from tris.languages.english.setting import Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.layout import Layout
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import words_of
from tris.syntax.tree import Token

Edits = dict[int, tuple[Word, ...]]
_JOINERS = lexicon.CONTRASTS | lexicon.ALTERNATIVES | {"and", "&", "so"}


def conjuncts(setting: Setting) -> Iterator[tuple[Token, Proposal | None]]:
    """John comes from England and works for IMF. → John works for IMF."""
    chain = frames.later_clauses(setting.predicate)
    donor = setting
    for position, conjunct in enumerate(chain):
        proposal = _conjunct(chain[position:], setting, donor)
        yield conjunct, proposal
        if proposal:
            donor = replace(proposal.inside, scopes=setting.scopes)
        elif grammar.subject_of(conjunct):
            donor = own_setting(conjunct, setting)


def _conjunct(rest: list[Token], first: Setting, donor: Setting) -> Proposal | None:
    conjunct, layout = rest[0], first.layout
    siblings = first.predicate.dependents("conj", "parataxis")
    tail = [s for s in siblings if conjunct.index <= s.index <= rest[-1].index]
    span = layout.span_of(token for sibling in tail for token in sibling.subtree)
    cc = grammar.coordinator(conjunct)
    if span is None or (cc and (cc.form not in _JOINERS or cc.dependent("fixed"))):
        return None
    if cc and layout.word_from(span.start) is not cc and cc.is_word:
        return None  # words before the "and" are no part of this conjunct, whatever the tree says
    separator = layout.separator_before(span.start)
    has_subject = grammar.subject_of(conjunct) is not None
    if not (cc or separator or conjunct.first_word.form == "so") or any(
        m.form not in ("that", "so") for m in grammar.markers(conjunct)
    ):
        return None
    if has_subject and not _is_statement(conjunct, layout):
        return None
    if not (cc or has_subject or len(rest) > 1) and _is_reduced_relative(conjunct):
        return None
    if _leaves_a_clause_open(span.start, layout):
        return None
    made = _with_own_subject(conjunct, donor) if has_subject else _with_shared(conjunct, donor)
    if made is None:
        return None
    inside, bodies = made
    dropped: Edits = {t.index: () for t in conjunct.dependents("mark") if t.form == "that"}
    link: tuple[Word, ...] = ()
    if cc and cc.next and cc.next.form == "that" and first.frame:
        if first.frame[-1].text.lower() == "that":
            dropped[cc.next.index] = ()  # even where it was parsed as "that noise"
    if cc:
        dropped[cc.index] = ()
        if cc.form in lexicon.CONTRASTS or cc.form == "so":
            link = (Word("but" if cc.form == "yet" else cc.text, cc, Role.LINK),)
    shared = _shared_openings(conjunct, first, has_subject, separator)
    wordings = tuple(
        Wording(
            body.subject,
            (*link, *first.frame, *first.lead, *opening),
            dropped | dict(body.edits),
            (*first.trail, *first.tag),
            body.decisions + decisions,
        )
        for body, (opening, decisions) in product(bodies, shared)
    )
    contrast = cc is not None and cc.form in lexicon.CONTRASTS
    cues = (
        f"cc={cc.form if cc else 'none'}",
        f"after={separator}&cc={bool(cc)}",
        f"label={conjunct.udeprel}",
        f"within={first.predicate.udeprel}",
        f"tags={_tag(donor.predicate)}+{_tag(conjunct)}",
        *("framed",) * bool(first.frame or first.tag or first.fronted),
    )
    order = (*first.order[:-1], conjunct.index) if len(first.order) > 1 else (conjunct.index,)
    part = Part(
        "coordinated-clause" if has_subject else "coordinated-verb",
        conjunct,
        span,
        wordings,
        order,
        Bond.CHAIN,
        Link(donor.predicate, "contrast" if contrast else "result" if link else "addition"),
        cues,
    )
    inside = replace(inside, order=order, lead=first.lead, trail=first.trail)
    return Proposal(part, inside, objections(Joint(rest, span, first, donor, inside)))


def _leaves_a_clause_open(end: int, layout: Layout) -> bool:
    """…shows how in one piece, he used…: no verb has followed the subordinator yet."""
    for token in reversed(layout.tree.tokens[:end]):
        if layout.is_solid(token) and not layout.is_quoted(token):
            if grammar.is_verb(token):
                return False
            if token.form in lexicon.SUBORDINATORS and token.tree.form_at(token.index + 1) != "of":
                return True
    return False


def _is_statement(clause: Token, layout: Layout) -> bool:
    """Not the "who pays" of "the question: who pays"."""
    opening = [token for token in clause.subtree if token.is_word and not token.is_a("cc")][:2]
    asks = any(t.form in lexicon.QUESTION_WORDS and t.parent is clause for t in opening)
    asks |= any(t.form in ("whose", "which", "whom") for t in opening)
    subject = grammar.subject_of(clause)
    if asks or subject is None or not grammar.is_full_clause(clause):
        return False
    # "films and radio shows", and "in 1950 played": what the parser took for a subject is none.
    is_compound = clause.xpos == "VBZ" and subject.next is clause and subject.xpos == "NN"
    is_compound &= not subject.dependent("det", "nmod:poss") and not any(
        child.is_word and child.index > clause.index for child in clause.children
    )
    is_phrase = any(case.index < subject.index for case in subject.dependents("case"))
    return layout.is_solid(subject) and not is_compound and not is_phrase


def _is_reduced_relative(verb: Token) -> bool:
    """…toured the plant, then located in Cork."""
    return "VBN" in morphology.possible_tags(verb) and not verb.dependent("obj", "xcomp", "ccomp")


def _tag(predicate: Token) -> str:
    group = grammar.verb_group(predicate)
    return group[0].xpos if group else "none"


def _with_own_subject(conjunct: Token, donor: Setting) -> tuple[Setting, list[Wording]]:
    return own_setting(conjunct, donor), [Wording(grammar.subject_of(conjunct))]


def _with_shared(conjunct: Token, donor: Setting) -> tuple[Setting, list[Wording]] | None:
    """The subject comes from the clause before, with its auxiliaries and any hedge."""
    inside = own_setting(conjunct, donor)
    if any(verb.form in lexicon.RUN_TOGETHER for verb in grammar.verb_group(conjunct)):
        return None  # it has a subject, typed with no apostrophe
    if donor.command or (not donor.subjects and grammar.is_command(conjunct)):
        return (
            (replace(inside, command=True), [Wording()]) if grammar.is_command(conjunct) else None
        )
    if not donor.subjects or donor.subjects[0].head.is_a("expl"):
        return None
    if donor.subjects[0].head.is_a("nsubj:outer") and not grammar.auxiliaries(conjunct):
        return None  # "What he did was open the window and climb out"
    inside = replace(inside, subjects=donor.subjects, command=False)
    if not grammar.finite_verb(donor.predicate) and not donor.auxiliaries:
        if participles.is_participle(donor.predicate) and participles.is_participle(conjunct):
            wordings = participles.made_finite(
                conjunct, with_pronoun(donor.subjects, conjunct, donor), donor
            )
            return (replace(inside, past=donor.past), wordings) if wordings else None
    choices = borrowings(conjunct, donor.predicate, donor.auxiliaries)
    if not choices:
        return None
    verb = grammar.verb_group(conjunct)[0]
    number = grammar.shows_plural(verb) if not choices[0].auxiliaries else None
    if number is not None and _disagrees(number, donor):
        return None
    hedges = words_of(_hedges(donor.predicate, conjunct), Role.VERB)
    subjects, wordings = with_pronoun(donor.subjects, conjunct, donor), []
    for mention, (borrowed, decisions) in product(subjects, choices):
        helpers = spelt_out(borrowed)
        words = (*mention.words, *helpers[:1], *hedges, *helpers[1:])
        edits = before_verb(conjunct, words)
        wordings.append(Wording(mention.head, (), edits, (), mention.decisions + decisions))
    borrowed = choices[0].auxiliaries
    past = borrowed[0].xpos == "VBD" if borrowed else verb.xpos in ("VBD", "VBN")
    return replace(inside, auxiliaries=(*borrowed, *inside.auxiliaries), past=past), wordings


def _disagrees(plural: bool, donor: Setting) -> bool:
    """A verb of the other number has another subject, which the parser has missed."""
    subject = donor.subjects[0]
    return subject.plural != plural and subject.head.form not in ("i", "you")


def _hedges(donor: Token, conjunct: Token) -> list[Token]:
    cc = grammar.coordinator(conjunct)
    subject = grammar.subject_of(donor)
    if (cc and cc.form != "and") or grammar.auxiliaries(conjunct) or not grammar.is_verb(donor):
        return []
    if any(adverb.index < conjunct.index for adverb in conjunct.dependents("advmod")):
        return []
    return [
        adverb
        for adverb in donor.dependents("advmod")
        if adverb.form in lexicon.HEDGES - {"almost", "nearly"}
        and (subject.index if subject else -1) < adverb.index < donor.index
        and not adverb.children
    ]


def _shared_openings(
    conjunct: Token, first: Setting, has_subject: bool, separator: str
) -> list[tuple[tuple[Word, ...], tuple[Decision, ...]]]:
    """If the river rises, A and B. → If the river rises, B."""
    own = frames.fronted(conjunct, first.past)
    cc = grammar.coordinator(conjunct)
    turns = has_subject and (separator == ";" or (cc is not None and cc.form in lexicon.CONTRASTS))
    cites = any(map(frames.is_attribution, first.predicate.children))
    says_it_again = first.fronted and any(
        t.form == first.fronted[0].text.lower() for t in own.binding if not t.children
    )
    if sets_own_condition(conjunct, first) or says_it_again or (turns and not cites):
        return [((), ())]
    scene = frames.repeated(frames.fronted(first.predicate, first.past).scene, first.layout)
    if not scene or own.scene or (cc and cc.form != "and") or separator in (";", ":"):
        return [(first.fronted, ())]
    both = sorted((scene, first.fronted), key=lambda w: w[0].token.index if w and w[0].token else 0)
    with_scene = (*both[0], *both[1])
    if not first.past and not (has_subject and separator):
        return [(with_scene, ())]  # "In winter it freezes and closes" does not say that it closes
    cues = (f"past={first.past}", f"subject={has_subject}")
    return [(first.fronted, ()), (with_scene, (Decision("scene=repeated", cues),))]
