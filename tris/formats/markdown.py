"""Markdown: its paragraphs are prose, and everything else is copied."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, cycle, pairwise
from typing import Any

import regex
from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from tris.formats.markup import Element, Markup
from tris.formats.passages import Passage
from tris.formats.running_text import is_fragment
from tris.syntax.tree import Unparsed

InlineRule = Callable[[StateInline, bool], bool]
_FRONT_MATTER = regex.compile(
    r"(---|\+\+\+)[ \t]*\r?\n(?!\s*\n).*?^(\1|\.\.\.)[ \t]*\r?$", regex.S | regex.M
)
# Extensions that CommonMark reads as text: task boxes, footnote and alert labels, and the like.
_LABEL = regex.compile(r"\[[ xX]\]\s+|\[\^[^\]\s]+\]:\s*|\[![A-Za-z]+\]\s*|:[ \t]+")
_NOT_PROSE = regex.compile(r"^[ \t]*(?:\$\$|:::|!!!|\||\{[{%])", regex.M)
_MATH = regex.compile(r"\$[^\s$](?:[^$\n]{0,200}[^\s$])?\$(?!\d)")
# Words that a parser takes for the names of things, as code and images mostly are.
_STAND_INS = ("API", "SDK", "URL", "XML", "PDF", "CPU", "GPS", "DVD")


def _math(state: StateInline, silent: bool) -> bool:
    if match := _MATH.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("math", "", 0)
        state.pos = match.end()
    return match is not None


def _traced(rule: InlineRule) -> InlineRule:
    """Inline tokens have no offsets, so note where the rule stopped."""

    def run(state: StateInline, silent: bool) -> bool:
        before = len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > before:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return run


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("text_join")
    parser.inline.ruler.after("backticks", "math", _traced(_math))
    parser.inline.ruler.at("backticks", _traced(rules_inline.backtick))
    for name in ("link", "image", "autolink", "newline", "escape", "entity", "html_inline"):
        parser.inline.ruler.at(name, _traced(getattr(rules_inline, name)))
    return parser


def from_markdown(source: Iterable[str]) -> Iterator[Passage]:
    """The passages' texts and gaps, joined, are the input again."""
    lines = list(source)
    document, starts = "".join(lines), [0, *accumulate(map(len, lines))]
    front = _FRONT_MATTER.match(document)
    hidden = front.end() if front else 0
    parser, references, copied = _parser(), dict[str, Any](), 0
    blocks = parser.parse(
        regex.sub(r"[^\r\n]", "", document[:hidden]) + document[hidden:], references
    )
    for opening, inline in pairwise(blocks):
        if opening.type != "paragraph_open" or not inline.map or _NOT_PROSE.search(inline.content):
            continue
        first, last = inline.map
        bare = _without_containers(lines[first:last], inline.content)
        skipped = len(bare) - len(bare.lstrip())
        if label := _LABEL.match(bare, skipped):
            skipped = label.end()
        bare = bare[skipped:].rstrip()
        start = starts[first] + skipped
        raw = document[start : start + len(bare)]
        markup = _markup(raw, bare, parser.parseInline(bare, references)[0].children or [])
        if markup is None or not markup.plain.strip():
            continue
        if start > copied:
            yield Passage("", copied, document[copied:start], single=False)
        line, copied = first + 1 + document.count("\n", starts[first], start), start + len(raw)
        if is_fragment(markup.plain):
            heading = Unparsed(raw, "a heading or fragment")
            yield Passage(raw, start, "", single=False, parsed=heading, line=line)
        else:
            yield Passage(raw, start, "", single=False, line=line, markup=markup)
    if copied < len(document):
        yield Passage("", copied, document[copied:], single=False)


def _without_containers(lines: list[str], content: str) -> str:
    """The lines at their own length, with list markers and quotation signs blanked."""
    bare = []
    for line, text in zip(lines, content.split("\n"), strict=False):
        body = line.rstrip("\r\n")
        indent = len(body.rstrip()) - len(text.strip())
        bare.append(" " * indent + body[indent:] + "\n "[: len(line) - len(body)])
    return "".join(bare)


def _markup(raw: str, bare: str, tokens: list[Token]) -> Markup | None:
    """None if the tokens cannot be traced in the text."""
    characters: list[tuple[str, int]] = []
    elements: list[Element] = []
    stand_ins, position, depth, opened = cycle(_STAND_INS), 0, 0, (0, 0)
    opaque = fixed = in_autolink = False
    for token in tokens:
        if depth == 0:
            opened, opaque, fixed = (len(characters), position), False, False
        depth += token.nesting
        end = token.meta.get("end", position + len(token.markup or "["))
        if token.markup == "autolink":
            in_autolink, opaque = token.nesting > 0, True
            characters += [(c, position) for c in next(stand_ins) * in_autolink]
            end = position if in_autolink else end
        elif in_autolink:
            continue
        elif token.type == "text":
            if not bare.startswith(token.content, position):
                return None
            end = position + len(token.content)
            characters += zip(token.content, range(position, end), strict=True)
        elif token.type in ("softbreak", "hardbreak", "html_inline"):
            fixed |= token.type != "softbreak"
            characters.append((" ", position))
        elif not token.nesting:
            is_character = token.type == "text_special"
            opaque |= depth == 0 or len(characters) == opened[0]
            characters += [
                (c, position) for c in (token.content if is_character else next(stand_ins))
            ]
        position = end
        if depth == 0 and token.type not in ("text", "softbreak"):
            if len(characters) == opened[0]:
                return None
            elements.append(Element((opened[0], len(characters)), (opened[1], end), opaque, fixed))
    plain = "".join(character for character, _ in characters)
    return Markup(raw, plain, [origin for _, origin in characters], elements)
