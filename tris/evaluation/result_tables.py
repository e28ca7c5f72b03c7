"""An experiment's tables, as JSON, CSV, Markdown and LaTeX."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import regex
from tabulate import tabulate

from tris.evaluation.findings import Findings
from tris.files import write_text
from tris.formats.tables import write_sheet

_BANDED = ("aligned_rouge2", "bleu", "split_rate")


class Table(NamedTuple):
    caption: str
    header: list[str]
    rows: list[list[str]]


def tables(findings: Findings) -> list[Table]:
    return [t for t in (_main(findings), _by_band(findings), _causes(findings)) if t.rows]


def _main(findings: Findings) -> Table:
    lead, baseline = findings.lead, findings.scores[findings.baseline]
    deviations, rows = findings.seed_deviations, []
    names = [
        name
        for name in findings.scorer.metrics
        if name != lead and any(name in scores.figures for scores in findings.scores.values())
    ]
    for name, scores in findings.scores.items():
        first, *rest = map(scores.shown, [lead, *names])
        low, high = scores.intervals()[lead]
        p = "" if scores is baseline else f"{scores.p_values(baseline)[lead]:.3f}"
        spread = [str(deviations.get(name, ""))] * bool(deviations)
        rows.append([name, first, f"{low:.1f}–{high:.1f}", p, *spread, *rest])
    header = [
        "system",
        lead,
        "95%",
        "p",
        *["seed sd"] * bool(deviations),
        *names,
    ]
    caption = f"{findings.title}. p: paired bootstrap on {lead} against {findings.baseline}."
    return Table(caption, header, rows)


def _by_band(findings: Findings) -> Table:
    bands, lead = findings.by_band, findings.lead
    names = [name for name in dict.fromkeys([lead, *_BANDED]) if name in findings.scorer.metrics]
    rows = []
    for band, scores in bands.items():
        for system, found in scores.items():
            p = found.p_values(scores[findings.baseline]).get(lead)
            first, *rest = map(found.shown, names)
            shown = "" if p is None or system == findings.baseline else f"{p:.3f}"
            rows.append([band, system, first, shown, *rest])
    return Table(findings.bands.caption, ["sources", "system", lead, "p", *names[1:]], rows)


def _causes(findings: Findings) -> Table:
    counts = {s.name: Counter(s.causes) for s in findings.systems if s.causes and any(s.causes)}
    kinds = sorted({cause for found in counts.values() for cause in found})
    rows = [[name, *(str(found[kind]) for kind in kinds)] for name, found in counts.items()]
    return Table("Sources by outcome.", ["system", *kinds], rows)


def provenance(findings: Findings) -> list[str]:
    return [findings.signature, *(f"{name}: {value}" for name, value in findings.hashes.items())]


def markdown(findings: Findings) -> str:
    return markdown_of(tables(findings), provenance(findings))


def markdown_of(shown: list[Table], notes: list[str]) -> str:
    def escaped(text: str) -> str:
        return regex.sub(r"[\\|*`<\[\]]", r"\\\g<0>", " ".join(text.split()))

    parts = []
    for caption, header, rows in shown:
        cells = [list(map(escaped, row)) for row in (header, *rows)]
        parts += [escaped(caption), tabulate(cells, "firstrow", "github", disable_numparse=True)]
    return "\n\n".join([*parts, "\n".join(f"    {line}" for line in notes)]) + "\n"


def latex_of(shown: list[Table], notes: list[str]) -> str:
    parts = ["% Needs \\usepackage{booktabs}.", *(f"% {line}" for line in notes)]
    for caption, header, rows in shown:
        align = ["left", *["right"] * (len(header) - 1)]
        body = tabulate(rows, header, "latex_booktabs", disable_numparse=True, colalign=align)
        parts += [f"\n% {' '.join(caption.split())}", body.replace("–", "--")]
    return "\n".join(parts) + "\n"


def as_json(findings: Findings) -> dict[str, Any]:
    baseline = findings.scores[findings.baseline]
    own = {system.name: system for system in findings.systems}
    systems = {
        name: {
            "figures": scores.rounded(),
            "intervals": scores.intervals(),
            "p_values": scores.p_values(baseline),
            "seed_sd": findings.seed_deviations.get(name),
            "bands": {b: found[name].rounded() for b, found in findings.by_band.items()},
            "causes": Counter(own[name].causes) if name in own else {},
            "rounds": own[name].rounds if name in own else [],
        }
        for name, scores in findings.scores.items()
    }
    about = {name: getattr(findings, name) for name in ("title", "baseline", "signature", "hashes")}
    return {**about, "systems": systems}


def write_tables(findings: Findings, folder: Path) -> None:
    results = as_json(findings)
    write_text(folder / "results.json", json.dumps(results, indent=1, ensure_ascii=False) + "\n")
    write_text(folder / "results.md", markdown(findings))
    write_text(folder / "results.tex", latex_of(tables(findings), provenance(findings)))
    stamp = [findings.hashes["config"], " ".join(provenance(findings))]
    rows = [
        [
            name,
            metric,
            value,
            *system["intervals"][metric],
            system["p_values"].get(metric, ""),
            *stamp,
        ]
        for name, system in results["systems"].items()
        for metric, value in system["figures"].items()
    ]
    header = ["system", "metric", "value", "low", "high", "p", "config", "signature"]
    write_sheet(folder / "results.csv", [header, *rows])
