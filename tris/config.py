"""A model's configuration. Every default is the `minimal` model's."""

import os
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tris import features, languages
from tris.errors import InputError
from tris.files import read_text
from tris.hypothesis import Switches

ALL_GROUPS = (
    "dependency",
    "count",
    "syntactic",
    "readability",
    "coverage",
    "construction",
    "confidence",
    "rules",
)
# One file of examples, or a file of sources followed by its files of references.
DataFile = str | tuple[str, ...]
S = TypeVar("S", bound="Section")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def checked(cls: type[S], values: Any, place: str | Path) -> S:
        """Validate, and report the first fault in one line."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"]))
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
            if fault["type"] == "extra_forbidden":
                raise InputError(f"{place}: unknown key {key!r}.") from error
            raise InputError(f"{place}: {f'{key}: ' if key else ''}{message}.") from error


class Search(Section):
    beam: int = Field(default=32, ge=1, le=10_000)
    max_candidates: int = Field(default=150, ge=1, le=10_000)


class Training(Section):
    loss: str = "aligned-rouge"
    rouge_n: int = Field(default=2, ge=1, le=9)
    k: int = Field(default=32, ge=1)
    c: float = Field(default=0.003, gt=0)
    rounds: int = Field(default=6, ge=1)
    epochs: int = Field(default=5, ge=1)
    patience: int = Field(default=2, ge=1)
    seed: int = Field(default=1, ge=0)
    initial_weight: float = 0.0
    decoys: bool = True


class Data(Section):
    train: tuple[DataFile, ...] = ()
    dev: DataFile | None = None
    limit: int | None = Field(default=None, ge=1)  # examples from the top of each training file


class Config(Section):
    lang: str = "en"
    generator: Literal["clauses", "svo", "rules"] = "clauses"
    features: tuple[str, ...] = ALL_GROUPS
    guards_off: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    phrase_model: str | None = None  # the folder that the `phrase` features consult
    search: Search = Search()
    training: Training = Training()
    data: Data = Data()

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        language = languages.language(self.lang)
        for name in self.features:
            features.group(name)
        for kind, names, known in (
            ("guard", self.guards_off, language.guards),
            ("option", self.options, language.options),
        ):
            for name in names:
                if name not in known:
                    raise ValueError(f"No {kind} {name!r}. There are: {', '.join(known) or 'none'}")
        return self

    @property
    def switches(self) -> Switches:
        return Switches(frozenset(self.guards_off), frozenset(self.options))

    @classmethod
    def load(cls, config: "str | Path | Config") -> "Config":
        """From a TOML file, or the name of a shipped one."""
        if isinstance(config, Config):
            return config
        path = find_config(config)
        loaded = cls.checked(read_toml(path), path)
        if loaded.phrase_model is None:
            return loaded
        folder = (path.parent / loaded.phrase_model).resolve()
        return loaded.model_copy(update={"phrase_model": str(folder)})


def shipped_folder() -> Path:
    return Path(str(files("tris.configs")))


def find_config(name: str | Path, folder: str = ".") -> Path:
    shipped = {file.stem: file for file in shipped_folder().glob(f"{folder}/*.toml")}
    if isinstance(name, str) and name in shipped:
        return shipped[name]
    if not Path(name).exists():
        raise InputError(f"{name}: no such file or config. Shipped: {', '.join(sorted(shipped))}.")
    return Path(name)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}.") from error


def data_path(name: str, config: Path) -> Path:
    """A config's data lies beside it, or is a shipped sample, or lies under $TRIS_DATA."""
    root = os.environ.get("TRIS_DATA")
    beside = config.parent / name
    if beside.exists() or Path(name).is_absolute():
        return beside
    if (shipped_folder() / name).is_file():
        return shipped_folder() / name
    if root is None:
        raise InputError(
            f"{config}: cannot find {name}. Set TRIS_DATA to the folder that holds it."
        )
    return Path(root) / name
