"""K-best lists and explanations, for a person to read."""

from collections.abc import Iterator

from tris.results import Feature, Result, Simplification

SHOWN = 8
_ABSENT = Feature(0.0, 0.0)


def listing(result: Result) -> str:
    lines = [" ".join(result.source.split())]
    if result.skipped:
        lines.append(f"  Unchanged: {result.skipped}.")
    else:
        lines += [
            f"{h.rank:>3}. p={h.probability:.3f} score={h.score:+.3f}  {' '.join(h.text.split())}"
            for h in result.hypotheses
        ]
    if result.best.features is not None:
        lines += _explanation(result)
    return "\n".join(lines) + "\n\n"


def _explanation(result: Result) -> Iterator[str]:
    if len(result.hypotheses) == 1:
        yield "  There was no other hypothesis."
    else:
        yield from _comparison(*result.hypotheses[:2])
    for refusal in result.guards:
        word = result.source[slice(*refusal.span)]
        yield f'  The {refusal.guard} guard kept the {refusal.rule} at "{word}" in place.'


def _comparison(best: Simplification, other: Simplification) -> Iterator[str]:
    ours, theirs = best.features or {}, other.features or {}
    rows = []
    for name in sorted(ours.keys() | theirs.keys()):
        a, b = ours.get(name, _ABSENT), theirs.get(name, _ABSENT)
        if gain := a.value * a.weight - b.value * b.weight:
            rows.append((gain, name, a.value, b.value))
    rows.sort(key=lambda row: -abs(row[0]))
    yield f"  Why 1 beat 2, by {best.score - other.score:.3f}:"
    for gain, name, a_value, b_value in rows[:SHOWN]:
        yield f"    {gain:+.3f}  {name}: {a_value:.3g} against {b_value:.3g}"
    if rest := rows[SHOWN:]:
        yield f"    {sum(row[0] for row in rest):+.3f}  {len(rest)} smaller features"
