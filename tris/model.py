"""A trained model, and its JSON file."""

import json
from functools import cached_property
from pathlib import Path

from pydantic import Field, PositiveFloat

from tris.config import Config, Section, find_config
from tris.errors import InputError
from tris.files import SHIPPED, read_text, write_text

FORMAT_VERSION = 1
RULE_SYSTEMS = {
    "rules": ["en", "hi", "ur"],
    "rules-first": ["hi", "ur"],
    "verb-frames": ["hi", "ur"],
}
BORROWS = {"ur": "hi"}  # Urdu has no split data, and Hindi's features hold no spelling


class DataDigest(Section):
    examples: int
    sha256: str


class Model(Section):
    """A feature adds `weight × value / scale` to the score; a missing scale is 1."""

    format_version: int
    config: Config
    weights: dict[str, float]
    scales: dict[str, PositiveFloat] = Field(default_factory=dict)
    temperature: PositiveFloat = 1.0
    versions: dict[str, str] = Field(default_factory=dict)
    data: dict[str, DataDigest] = Field(default_factory=dict)

    @cached_property
    def raw_weights(self) -> dict[str, float]:
        """Weights for feature values as they are computed."""
        return {name: weight / self.scales.get(name, 1) for name, weight in self.weights.items()}

    @classmethod
    def untrained(cls, config: Config) -> "Model":
        return cls(format_version=FORMAT_VERSION, config=config, weights={})

    def for_language(self, lang: str) -> "Model":
        return self.model_copy(update={"config": self.config.model_copy(update={"lang": lang})})

    def save(self, path: str | Path) -> None:
        write_text(path, self.to_json())

    def to_json(self) -> str:
        return json.dumps(self.model_dump(mode="json"), indent=1, ensure_ascii=False) + "\n"

    @classmethod
    def load(cls, name: "str | Path | Model", lang: str | None = None) -> "Model":
        """From a file, or by the name of a shipped model; English unless `lang` says otherwise."""
        if isinstance(name, Model):
            model = name
        elif is_shipped(name):
            model = cls._shipped(str(name), lang or "en")
        elif Path(name).suffix.lower() == ".toml":
            model = cls._rule_system(Path(name))
        elif Path(name).exists():
            model = cls._read(Path(name))
        else:
            raise InputError(f"{name}: no such file or model. Shipped: {', '.join(shipped())}.")
        if lang and BORROWS.get(lang) == model.config.lang:
            model = model.for_language(lang)
        if lang not in (None, model.config.lang):
            raise InputError(f"The model is for {model.config.lang!r}, not {lang!r}.")
        return model

    @classmethod
    def _shipped(cls, name: str, lang: str) -> "Model":
        if lang not in shipped()[name]:
            raise InputError(f"There is no {name} model for {lang!r}, only {shipped()[name]}.")
        if name in RULE_SYSTEMS:
            return cls._rule_system(find_config(name)).for_language(lang)
        return cls._read(SHIPPED / BORROWS.get(lang, lang) / f"{name}.json")

    @classmethod
    def _rule_system(cls, path: Path) -> "Model":
        config = Config.load(path)
        if config.generator != "rules":
            raise InputError(
                f'{path}: a config is a model only with generator = "rules". Train it.'
            )
        return cls.untrained(config)

    @classmethod
    def _read(cls, path: Path) -> "Model":
        try:
            stored = json.loads(read_text(path))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: damaged model: {error.msg}.") from error
        version = stored.get("format_version") if isinstance(stored, dict) else None
        if version is None:
            raise InputError(f"{path}: not a TriS model: it has no format_version.")
        if version != FORMAT_VERSION:
            raise InputError(
                f"{path}: model format {version!r}; this release reads {FORMAT_VERSION}. "
                "Upgrade TriS."
            )
        return cls.checked(stored, f"{path}: damaged model")


def shipped() -> dict[str, list[str]]:
    """Each shipped model's languages. The rule systems need no file."""
    found = dict(RULE_SYSTEMS)
    for file in sorted(SHIPPED.glob("*/*.json")):
        lang = file.parent.name
        found.setdefault(file.stem, []).extend([lang, *(b for b in BORROWS if BORROWS[b] == lang)])
    return found


def is_shipped(name: "str | Path | Model") -> bool:
    return isinstance(name, str) and name in shipped()
