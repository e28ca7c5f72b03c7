"""What somebody says or believes stays under that verb."""

from dataclasses import replace

from tris.languages.english import frames, grammar, guards, lexicon
from tris.languages.english.setting import Setting
from tris.languages.english.subjects import own_setting
from tris.syntax.tree import Token


def reported(clause: Token, setting: Setting) -> Setting:
    """Ana said that A and B. → Ana said that B: the setting in which B is found."""
    verb = setting.predicate
    inside = own_setting(clause, setting.under(*guards.on_clause(setting)))
    opening = clause.first_word
    asks = opening.form in lexicon.QUESTION_WORDS or opening.form == "if"
    plain = verb.lemma in lexicon.REPORTING and verb.lemma not in ("expect", "promise")
    if asks or not plain or not grammar.is_full_clause(clause):
        return inside.under(guards.scope_of(clause, setting))
    if clause.index < verb.index:
        speaker = [token for token in verb.subtree if token not in clause.subtree]
        others = verb.dependents("conj", "advcl", "parataxis")
        speaker = [t for t in speaker if not any(t in other.subtree for other in others)]
        tag = frames.closing_tag(speaker, verb, setting.layout)
        return inside.under("attribution") if tag is None else replace(inside, tag=tag)
    frame = frames.report_frame(clause, setting)
    if frame is None or setting.lead:
        return inside.under("attribution")
    return replace(inside, frame=(*setting.frame, *setting.fronted, *frame))
