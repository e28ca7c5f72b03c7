"""The hard constraints on splitting. Each has a name that a config can switch off."""

from collections.abc import Iterator

from tris.languages.english import frames, grammar, lexicon, morphology
from tris.languages.english.setting import Setting
from tris.syntax.tree import Token, Tree

GUARDS = {
    "negation": "under a negation: did not sign and return it",
    "quantifier": "under a subject like few, most or nobody",
    "alternative": "at or, nor and respectively",
    "question": "in a question",
    "quotation": "inside quotes or brackets",
    "restriction": "a clause that says which one is meant, or anything inside it",
    "wish": "under a wish, plan or purpose, or about something only wanted",
    "condition": "inside a condition, or where a condition could not be repeated",
    "attribution": "under a denial, or where the speaker could not be repeated",
    "embedding": "inside any other clause that the sentence does not assert",
    "attachment": "where it is unclear which noun a clause or phrase is about",
    "sharing": "where two verbs may share an object or other words",
}


def is_question(tree: Tree) -> bool:
    if any(token.form == "?" for token in tree.tokens[-3:]):
        return True
    subject, verb = tree.root.dependent("nsubj"), grammar.finite_verb(tree.root)
    return verb is not None and verb.index == 0 and verb.upos == "AUX" and subject is not None


def is_inverted(predicate: Token) -> bool:
    """At no time did he…; Why did he…: a negation or a question that covers all that follows."""
    subject = grammar.subject_of(predicate)
    return (
        subject is not None
        and any(a.index < subject.index for a in predicate.dependents("aux"))
        and subject.index < predicate.index
    )


def scope_of(clause: Token, setting: Setting) -> str:
    """The guard that covers a subordinate clause which stays where it is."""
    governor = clause.parent
    if frames.is_condition(clause, setting.past):
        return "condition"
    if clause.is_a("acl"):
        return "restriction" if grammar.is_relative(clause) else "embedding"
    if governor and clause.is_a("xcomp", "ccomp") and governor.lemma in lexicon.WISHING:
        return "wish"
    if clause.is_a("ccomp", "csubj"):
        return "negation" if governor and grammar.is_negated(governor) else "attribution"
    purpose = clause.is_a("advcl") and any(m.form in ("to", "so") for m in grammar.markers(clause))
    return "wish" if purpose else "embedding"


def on_clause(setting: Setting) -> Iterator[str]:
    """Objections to treating the setting's clause as a plain fact about a known subject."""
    yield from setting.scopes
    if grammar.is_negated(setting.predicate):
        yield "negation"
    if has_quantified_subject(setting):
        yield "quantifier"
    if setting.conditional:
        yield "condition"


def has_quantified_subject(setting: Setting) -> bool:
    if not setting.subjects:
        return False
    head = setting.subjects[0].head
    others = [
        c for c in head.dependents("conj") if (cc := grammar.coordinator(c)) and cc.form != "and"
    ]
    if head.tree.form_at(head.first_word.index - 1) == "only":
        return True
    return bool(others) or bool(grammar.quantifiers(head) & lexicon.NON_DISTRIBUTIVE)


def on_noun(noun: Token, part: Token, setting: Setting) -> Iterator[str]:
    """An aside on a name holds wherever the name stands; one on "a house" only if there is one."""
    yield from setting.scopes & {"question", "quotation"}
    words = grammar.quantifiers(noun)
    if words & {"no", "any", "every", "each", "few", "nobody", "none", "anyone", "nothing"}:
        yield "quantifier"
    if grammar.is_name(noun) and part.is_a("appos"):
        return
    yield from setting.scopes & {"attribution"}
    if grammar.is_name(noun):
        return
    yield from setting.scopes & {"condition", "restriction", "alternative"}
    if setting.subjects and grammar.quantifiers(setting.subjects[0].head) & {"every", "each", "no"}:
        yield "quantifier"
    if not grammar.is_indefinite(noun):
        return
    happened = setting.past and grammar.is_past(part)
    yield from set(on_clause(setting)) - ({"embedding"} if happened or _is_fact(part) else set())
    wanted = setting.predicate.lemma in lexicon.WISHING and not noun.is_a("nsubj")
    if (wanted or setting.has_modal or setting.command) and not _is_fact(part):
        yield "wish"


def _is_fact(clause: Token) -> bool:
    """An aside in commas, with a tense of its own: "may cause rashes, which are harmless"."""
    first = clause.first_word
    in_commas = first.previous is not None and first.previous.form == ","
    return in_commas and (clause.is_a("appos") or grammar.finite_verb(clause) is not None)


def on_restrictive(noun: Token, clause: Token, setting: Setting) -> Iterator[str]:
    """With no comma, a relative adds a fact only to a name or to one particular new thing."""
    names_one = grammar.is_name(noun) and noun.xpos != "NNPS"
    article, last = grammar.determiner(noun), clause.first_word.previous
    if clause.first_word.form == "who" and last and last.is_a("flat") and noun.xpos == "NN":
        if last.parent and last.parent.parent is noun and last.parent.is_a("appos"):
            return  # "his friend Jon Ram who"
    if names_one and (
        article is None or (article.form == "the" and clause.first_word.form == "which")
    ):
        owner = noun.parent if noun.is_a("nmod") else None
        if owner and (clause.first_word.form != "who" or grammar.is_person(owner)):
            yield "restriction"  # "his talks with Lee which failed": more likely the talks
        return
    if not grammar.is_indefinite(noun) or noun.lemma in lexicon.EMPTY_NOUNS:
        yield "restriction"
    if grammar.quantifiers(noun) & (lexicon.NON_DISTRIBUTIVE | lexicon.UNIVERSALS | {"such"}):
        yield "restriction"
    path = [noun, *noun.ancestors]
    path = path[: path.index(setting.predicate)] if setting.predicate in path else path
    prepositions = {case.form for token in path for case in token.dependents("case")}
    if (
        setting.predicate.lemma in lexicon.EXCLUDING
        or prepositions & lexicon.EXCLUDING_PREPOSITIONS
    ):
        yield "restriction"
    if noun is setting.predicate:
        subject = grammar.subject_of(noun)
        if subject and not setting.past and grammar.definiteness(subject) == "indefinite":
            yield "restriction"  # a definition: "A pilot is a person who flies"
        return
    story = setting.past and (grammar.is_past(clause) or not grammar.finite_verb(clause))
    general = any(token.is_a("nsubj") for token in path) or not grammar.determiner(noun)
    is_mass = noun.xpos == "NN" and article is None
    if (general and not story) or is_mass or setting.has_modal:
        yield "restriction"
    # Left in front of the verb, only "a man" can become "the man"; "mice" would be all mice.
    if noun.index < setting.predicate.index and not (article and noun.is_a("nsubj")):
        yield "restriction"
    if setting.subjects and grammar.quantifiers(setting.subjects[0].head) & lexicon.UNIVERSALS:
        yield "quantifier"


def on_open_scopes(conjunct: Token, start: int, first: Token, setting: Setting) -> Iterator[str]:
    """He denied that he ran and hit her: the second verb may lie inside the clause before it."""
    last = setting.layout.word_before(start)
    if last is None:
        return
    parted = bool(setting.layout.separator_before(start))
    for clause in (last, *last.ancestors):
        if clause is first or clause.parent is None or clause in conjunct.ancestors:
            return
        if clause.index < clause.parent.index or not clause.is_a(*grammar.CLAUSAL):
            continue
        if not _could_continue(conjunct, clause):
            continue
        scope = scope_of(clause, setting)
        doubted = clause.parent.lemma in lexicon.DOUBTING | lexicon.DENYING | lexicon.WISHING
        doubted |= any(mark.form == "that" for mark in conjunct.dependents("mark"))
        if (scope in ("attribution", "wish", "negation") and (doubted or not parted)) or (
            scope == "condition" and not parted
        ):
            yield scope


def _could_continue(conjunct: Token, clause: Token) -> bool:
    if conjunct.lemma in lexicon.REPORTING and conjunct.dependent("ccomp"):
        return False
    if grammar.subject_of(conjunct):
        return grammar.is_full_clause(clause)
    ours, theirs = grammar.verb_group(conjunct), grammar.verb_group(clause)
    if not ours or not theirs:
        return False
    if grammar.is_finite(ours[0]) and grammar.is_finite(theirs[0]) and ours[0].upos == "AUX":
        return True
    tags = morphology.possible_tags(ours[0])
    return any(verb.xpos.replace("VBP", "VB") in tags for verb in theirs)
