"""An experiment's config, and the systems that it comes to."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from tris import languages
from tris.config import Config, DataFile, Section, data_path, find_config
from tris.errors import InputError
from tris.model import is_shipped
from tris.phrase_based import PhraseConfig
from tris.training.losses import loss_function

Choice = Literal["each"] | tuple[str | tuple[str, ...], ...]
_GRID = {"loss": "training", "beam": "search", "k": "training", "c": "training"}
DEFAULT_METRICS = ("aligned_rouge2", "complex", "kept", "exact", "split_rate", "bleu", "sari")


class SystemSpec(Section):
    """A ready `model`, an `output` file, a chain of `steps`, or else one trained from `config`
    with changes `set`. `phrase` configures the phrase model of a step, or of the features."""

    name: str
    model: str | None = None
    output: str | None = None
    config: str | None = None
    set: dict[str, Any] = Field(default_factory=dict)
    steps: tuple[str, ...] = ()
    phrase: PhraseConfig | None = None
    trees: str | None = None
    min_probability: float = Field(default=0.0, ge=0, le=1)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.model, self.output, self.steps, self.config or self.set))) > 1:
            raise ValueError("give one of model, output, steps, or config and set")
        return self


class Grid(Section):
    loss: tuple[str, ...] = ()
    beam: tuple[int, ...] = ()
    k: tuple[int, ...] = ()
    c: tuple[float, ...] = ()


class Ablation(Section):
    features: Choice = ()
    guards: Choice = ()


class Experiment(Section):
    title: str = "Experiment"
    config: str = "minimal"
    train: DataFile | tuple[DataFile, ...] = ()
    dev: DataFile | None = None
    test: DataFile
    folds: int | None = Field(default=None, ge=2)
    seeds: tuple[NonNegativeInt, ...] = ()
    systems: tuple[SystemSpec, ...] = ()
    grid: Grid = Grid()
    ablation: Ablation = Ablation()
    learning_curve: tuple[PositiveInt, ...] = ()
    metrics: tuple[str, ...] = DEFAULT_METRICS
    k: int = Field(default=10, ge=1, le=1000)
    baseline: str | None = None
    by: Literal["verb-chunks", "split"] | None = None
    reverse: bool = False


class System(NamedTuple):
    """`family` is system, grid, ablation or curve. A system to train has a `config`."""

    name: str
    family: str = "system"
    config: Config | None = None
    config_path: Path | None = None
    model: str | None = None
    output: Path | None = None
    trees: Path | None = None
    size: int | None = None
    min_probability: float = 0.0
    steps: tuple[str, ...] = ()
    phrase: PhraseConfig | None = None


FULL = "full model"
LEARNT_STEPS = ("phrase", "lexicon")


def systems_of(experiment: Experiment, path: Path) -> list[System]:
    base, base_path = _config(experiment.config, {}, path)
    varies = experiment.ablation != Ablation() or experiment.learning_curve
    found = [_listed(spec, experiment, path) for spec in experiment.systems]
    if varies or not (found or experiment.grid != Grid()):
        found.insert(0, System(FULL, "system", base, base_path))
    for family, name, changes in _variations(experiment, base, path):
        found.append(System(name, family, _changed(base, changes, path), base_path))
    for size in experiment.learning_curve:
        found.append(System(f"{size} examples", "curve", base, base_path, size=size))
    names = ["copy", *(system.name for system in found)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{path}: two systems are called {twice!r}.")
    if experiment.baseline not in (None, *names):
        raise InputError(f"{path}: baseline {experiment.baseline!r} is not one of {names}.")
    return found


def _listed(spec: SystemSpec, experiment: Experiment, path: Path) -> System:
    trees = data_path(spec.trees, path) if spec.trees else None
    phrase = spec.phrase and spec.phrase.located(path)
    system = System(spec.name, trees=trees, min_probability=spec.min_probability, phrase=phrase)
    if spec.steps:
        named = (
            s if s in LEARNT_STEPS or is_shipped(s) else str(data_path(s, path)) for s in spec.steps
        )
        return system._replace(steps=tuple(named))
    if spec.output:
        return system._replace(output=data_path(spec.output, path))
    if spec.model:
        return system._replace(
            model=spec.model if is_shipped(spec.model) else str(data_path(spec.model, path))
        )
    config, config_path = _config(spec.config or experiment.config, spec.set, path)
    return system._replace(config=config, config_path=config_path)


def _config(name: str, changes: dict[str, Any], experiment: Path) -> tuple[Config, Path]:
    beside = experiment.parent / name
    path = beside if beside.is_file() else find_config(name)
    return _changed(Config.load(path), changes, experiment), path


def _changed(config: Config, changes: dict[str, Any], place: Path) -> Config:
    values = config.model_dump()
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(values.get(key), dict)
        values[key] = values[key] | value if nested else value
    changed = Config.checked(values, place)
    loss_function(changed.training)
    return changed


def _variations(
    experiment: Experiment, base: Config, path: Path
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    axes = {name: values for name, values in experiment.grid if values}
    for point in product(*axes.values()) if axes else ():
        changes: dict[str, Any] = {}
        for name, value in zip(axes, point, strict=True):
            changes.setdefault(_GRID[name], {})[name] = value
        yield "grid", ", ".join(f"{n}={v}" for n, v in zip(axes, point, strict=True)), changes
    for names in _sets(experiment.ablation.features, base.features):
        if unknown := set(names) - set(base.features):
            raise InputError(f"{path}: ablation.features: the model has no group {min(unknown)!r}.")
        kept = [group for group in base.features if group not in names]
        yield "ablation", f"without {' + '.join(names)}", {"features": kept}
    for names in _sets(experiment.ablation.guards, tuple(languages.language(base.lang).guards)):
        yield (
            "ablation",
            f"no {' + '.join(names)} guard",
            {"guards_off": [*base.guards_off, *names]},
        )


def _sets(choice: Choice, every: tuple[str, ...]) -> list[tuple[str, ...]]:
    """ "each" may also stand in a list, beside names and lists of names."""
    entries = [choice] if isinstance(choice, str) else choice
    expanded = [name for entry in entries for name in (every if entry == "each" else [entry])]
    return [(entry,) if isinstance(entry, str) else entry for entry in expanded]
