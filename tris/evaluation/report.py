"""An experiment's report: one HTML file that needs no network."""

from pathlib import Path

from jinja2 import Environment, PackageLoader

from tris.evaluation.findings import Findings
from tris.evaluation.metrics import mean_aligned_rouge2
from tris.evaluation.plots import plots
from tris.evaluation.result_tables import provenance, tables
from tris.files import write_text


def write_report(findings: Findings, path: Path) -> None:
    examples = findings.scorer.examples
    outputs = [
        {
            "name": system.name,
            "rows": [
                [round(100 * mean_aligned_rouge2(k_best[0], example), 1), cause, k_best[0]]
                for example, k_best, cause in zip(
                    examples, system.outputs[0], system.causes or [""] * len(examples), strict=True
                )
            ],
        }
        for system in findings.systems
    ]
    environment = Environment(loader=PackageLoader("tris.evaluation", "."), autoescape=True)
    page = environment.get_template("report.html").render(
        title=findings.title,
        tables=tables(findings),
        plots=list(plots(findings)),
        provenance=provenance(findings),
        data={"examples": [[e.source, e.references] for e in examples], "systems": outputs},
    )
    write_text(path, page)
