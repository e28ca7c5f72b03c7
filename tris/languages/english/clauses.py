"""Walk the tree from the main clause down, and find every part that may stand alone."""

from dataclasses import replace

from tris.hypothesis import Switches, Veto
from tris.languages.english import frames, grammar, guards
from tris.languages.english.adverbials import adverbial
from tris.languages.english.appositions import apposition
from tris.languages.english.connectives import varied
from tris.languages.english.coordination import conjuncts
from tris.languages.english.participles import participle
from tris.languages.english.phrases import any_clause, phrases
from tris.languages.english.relatives import relative
from tris.languages.english.reports import reported
from tris.languages.english.setting import Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.layout import Layout
from tris.languages.parts import Part
from tris.syntax.tree import Token

MAX_DEPTH = 12  # clauses within clauses


class Finder:
    def __init__(self, layout: Layout, switches: Switches) -> None:
        self.layout, self.switches = layout, switches
        self.parts: list[Part] = []
        self.vetoes: list[Veto] = []
        root = layout.tree.root
        if (grammar.is_full_clause(root) and not grammar.markers(root)) or grammar.is_command(root):
            outside = Setting(layout, switches.options, root, (self._position(root),))
            if guards.is_question(layout.tree):
                outside = outside.under("question")
            elif guards.is_inverted(root):
                outside = outside.under("negation")
            self._clause(own_setting(root, outside), 0)

    @staticmethod
    def _position(root: Token) -> int:
        """A, he said: the sentence stands where A does."""
        report = root.dependent("ccomp")
        return min(root.index, report.index) if report else root.index

    @property
    def main_order(self) -> tuple[int, ...]:
        return (self._position(self.layout.tree.root),)

    def _clause(self, setting: Setting, depth: int) -> None:
        if depth > MAX_DEPTH:
            return
        setting = replace(setting, scopes=setting.scopes - self.switches.guards_off)
        predicate = setting.predicate
        chain = frames.later_clauses(predicate) if not predicate.is_a("appos") else []
        if chain:
            for conjunct, proposal in conjuncts(setting):
                self._take(conjunct, proposal, setting, depth)
        for phrase in phrases(setting):
            self._admit(phrase, setting)
        below = [child for child in predicate.children if child not in chain]
        for token in below:
            if token.is_a("ccomp") and token.parent is predicate:
                if proposal := any_clause(token, setting):
                    self._admit(proposal, setting)
                self._clause(reported(token, setting), depth + 1)
            elif token.is_a("appos", "acl", "advcl") or grammar.is_predicate(token):
                found = self._propose(token, setting) or any_clause(token, setting)
                self._take(token, found, setting, depth)
            else:
                below += token.children

    def _propose(self, token: Token, setting: Setting) -> Proposal | None:
        if grammar.is_relative(token):
            return relative(token, setting)
        if token.is_a("appos"):
            return apposition(token, setting)
        if token.is_a("advcl") and token.parent is setting.predicate:
            return adverbial(token, setting) or participle(token, setting)
        return participle(token, setting) if token.is_a("acl") else None

    def _admit(self, proposal: Proposal, setting: Setting) -> set[str]:
        """Keep the part, or give the guards that object."""
        part = proposal.part
        is_quoted = part.rule != "apposition" and self.layout.is_quoted(part.head)
        quoted = {"quotation"} if is_quoted or self.layout.is_enclosed(part.span) else set()
        objections = (quoted | proposal.objections) - self.switches.guards_off
        self.vetoes += [Veto(guard, part.rule, part.head) for guard in sorted(objections)]
        if not objections:
            self.parts.append(varied(part, setting))
        return objections

    def _take(self, head: Token, proposal: Proposal | None, setting: Setting, depth: int) -> None:
        """Go on inside the part. One that stays in place shields what is inside it."""
        objections = self._admit(proposal, setting) if proposal else set()
        if proposal and not objections:
            self._clause(proposal.inside, depth + 1)
            return
        if frames.is_attribution(head):
            inside = replace(own_setting(head, setting), tag=()).under("embedding")
        else:
            shield = objections & {"alternative", "condition", "attribution", "wish", "negation"}
            inside = own_setting(head, setting).under(guards.scope_of(head, setting), *shield)
        if grammar.is_negated(setting.predicate) and not head.is_a("conj", "parataxis"):
            inside = inside.under("negation")
        self._clause(inside, depth + 1)
