"""What an experiment found, scored and ready to be written out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import stdev
from typing import Any, NamedTuple

from tris.evaluation.metrics import KBest
from tris.evaluation.significance import Scorer, Scores


class Bands(NamedTuple):
    """A label for each source, by which the figures are broken down."""

    caption: str = ""
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class SystemFindings:
    """`outputs` has a run for each seed; `causes`, `rounds` and `model` are the first seed's."""

    name: str
    family: str
    outputs: Sequence[Sequence[KBest]]
    causes: Sequence[str] | None = None
    rounds: Sequence[Mapping[str, float]] = ()
    size: int | None = None
    model: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Findings:
    title: str
    scorer: Scorer
    systems: Sequence[SystemFindings]
    baseline: str
    k: int
    hashes: Mapping[str, str]
    bands: Bands

    @property
    def signature(self) -> str:
        return self.scorer.signature(self.k)

    @property
    def lead(self) -> str:
        """The metric that is tested, plotted and given with its interval."""
        return next(iter(self.scores["copy"].figures))

    @cached_property
    def scores(self) -> dict[str, Scores]:
        return self.scored(self.scorer, range(len(self.scorer.examples)))

    def scored(self, scorer: Scorer, places: Sequence[int]) -> dict[str, Scores]:
        return {"copy": scorer.copy()} | {
            system.name: scorer.score(*([run[n] for n in places] for run in system.outputs))
            for system in self.systems
        }

    @cached_property
    def by_band(self) -> dict[str, dict[str, Scores]]:
        """Each band's label holds its number of sources."""
        found = {}
        for band in sorted(set(self.bands.labels)):
            places = [n for n, own in enumerate(self.bands.labels) if own == band]
            examples = [self.scorer.examples[n] for n in places]
            scorer = Scorer(examples, self.scorer.lang, self.scorer.metrics)
            found[f"{band} (n={len(places)})"] = self.scored(scorer, places)
        return found

    @cached_property
    def seed_deviations(self) -> dict[str, float]:
        lead = Scorer(self.scorer.examples, self.scorer.lang, [self.lead])
        return {
            system.name: round(
                stdev(lead.score(run).figures[self.lead] for run in system.outputs), 2
            )
            for system in self.systems
            if len(system.outputs) > 1
        }
