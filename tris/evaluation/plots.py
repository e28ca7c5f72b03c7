"""An experiment's plots, as SVG to embed."""

import base64
import io
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tris.evaluation.findings import Findings
from tris.evaluation.significance import Scorer

_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "tris",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
MAX_LINES = 8
BLUE, GREY = "#2b6cb0", "#a0aec0"


def plots(findings: Findings) -> Iterator[tuple[str, str]]:
    """Each plot's caption and data URI. One with nothing to show is left out."""
    painters: dict[str, Callable[[Findings, Axes], int]] = {
        "Training: aligned ROUGE-2 on dev after each round": _training,
        f"Ablation: change in {findings.lead} from {findings.baseline}, 95% intervals": _ablation,
        f"Learning curve: {findings.lead}": _curve,
        "Flesch–Kincaid grade level; copy is the source's": _grade_level,
    }
    for caption, paint in painters.items():
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
            figure = Figure(layout="constrained")
            if rows := paint(findings, figure.subplots()):
                figure.set_size_inches(5.6, max(2.4, 0.24 * rows + 0.7))
                figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None})
                yield (
                    caption,
                    f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}",
                )


def _training(findings: Findings, axes: Axes) -> int:
    trained = [system for system in findings.systems if system.rounds][:MAX_LINES]
    for system in trained:
        numbers, scores = zip(*((r["number"], r["dev_score"]) for r in system.rounds), strict=True)
        axes.plot(numbers, scores, marker="o", markersize=3, label=system.name)
    if trained:
        axes.set_xlabel("round")
        axes.locator_params(axis="x", integer=True)
        axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))
    return len(trained)


def _ablation(findings: Findings, axes: Axes) -> int:
    lead, baseline = findings.lead, findings.scores[findings.baseline]
    names = [system.name for system in findings.systems if system.family == "ablation"]
    for name in names:
        scores = findings.scores[name]
        change = scores.figures[lead] - baseline.figures[lead]
        low, high = np.nanpercentile(scores.resampled[lead] - baseline.resampled[lead], [2.5, 97.5])
        axes.barh(name, change, color=GREY if low <= 0 <= high else BLUE)
        axes.hlines(name, low, high, color="black", linewidth=1)
    axes.axvline(0, color="black", linewidth=0.5)
    axes.invert_yaxis()
    return len(names)


def _curve(findings: Findings, axes: Axes) -> int:
    points = sorted(
        (system.size, findings.scores[system.name].figures[findings.lead])
        for system in findings.systems
        if system.size
    )
    axes.plot([size for size, _ in points], [score for _, score in points], marker="o", color=BLUE)
    axes.set_xlabel("training examples")
    return len(points)


def _grade_level(findings: Findings, axes: Axes) -> int:
    examples = findings.scorer.examples
    scorer = Scorer(examples, findings.scorer.lang, ["kincaid"])
    scores = {"copy": scorer.copy(), "references": scorer.score([e.references for e in examples])}
    scores |= {
        s.name: scorer.score(*s.outputs) for s in findings.systems if s.family in ("system", "grid")
    }
    colours = [GREY, GREY, *[BLUE] * (len(scores) - 2)]
    bars = axes.barh(list(scores), [s.figures["kincaid"] for s in scores.values()], color=colours)
    axes.bar_label(bars, fmt="%.1f", padding=3)
    axes.margins(x=0.1)
    axes.invert_yaxis()
    return len(scores)
