"""The setting that a clause makes for itself."""

from dataclasses import replace

from tris.languages.english import frames, grammar
from tris.languages.english.mentions import mentions
from tris.languages.english.setting import Setting
from tris.syntax.tree import Token


def own_setting(predicate: Token, outer: Setting) -> Setting:
    """Its own subject, auxiliaries, tense and conditions, inside the outer clause's frames."""
    verb, subject = grammar.finite_verb(predicate), grammar.subject_of(predicate)
    past = grammar.is_past(predicate) if verb else outer.past
    continues = predicate.is_a("conj", "parataxis")
    setting = replace(
        outer,
        predicate=predicate,
        subjects=(),
        auxiliaries=tuple(grammar.auxiliaries(predicate)),
        past=past,
        command=grammar.is_command(predicate) and (continues or predicate.parent is None),
        lead=(),
        trail=(),
        conditional=any(frames.is_condition(child, past) for child in predicate.children)
        or (continues and outer.conditional and bool(outer.fronted)),
    )
    rivals = [noun for noun in predicate.dependents("nsubj") if noun.deprel != "nsubj:outer"]
    if subject is not None and (len(rivals) < 2 or not grammar.is_verb(predicate)):
        plural = grammar.shows_plural(verb) if subject.form != "i" else False
        setting = replace(setting, subjects=mentions(subject, setting, plural=plural))
    binding = frames.repeated(frames.fronted(predicate, past).binding, outer.layout)
    if binding is None:
        return setting.under("condition")
    setting = replace(setting, fronted=binding or (outer.fronted if continues else ()))
    return _with_attribution(setting)


def _with_attribution(setting: Setting) -> Setting:
    predicate = setting.predicate
    first = grammar.subject_of(predicate) or predicate
    for child in filter(frames.is_attribution, predicate.children):
        if child.index > first.index:
            tag = frames.closing_tag(list(child.subtree), child, setting.layout)
            return setting.under("attribution") if tag is None else replace(setting, tag=tag)
    return setting
