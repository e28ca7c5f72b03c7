"""A phrase-based model's configuration."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from tris.config import Section, data_path, find_config, read_toml

Symmetrisation = Literal[
    "intersection", "union", "och", "grow", "grow-diag", "grow-diag-final", "grow-diag-final-and"
]


class PhraseConfig(Section):
    symmetrisation: Symmetrisation = "grow-diag-final-and"
    reorder: Literal["none", "shallow", "dependency", "learnt"] = "none"
    distortion_limit: int = Field(default=0, ge=0, le=6)
    dictionary: str | None = None
    verb_forms: bool = True
    lm_text: tuple[str, ...] = ()
    imitate: str | None = None  # a treebank, whose rule output is added to the data
    tuning_rounds: int = Field(default=3, ge=0)
    tuning_sentences: int = Field(default=300, ge=1)
    seed: int = Field(default=1, ge=0)
    # These two act on unknown words as a model is applied, so they need no retraining.
    transliterate: bool = False
    lemmas: bool = False

    @classmethod
    def load(cls, name: str | Path) -> "PhraseConfig":
        """From a TOML file, or the name of a shipped one."""
        path = find_config(name, "phrase")
        return cls.checked(read_toml(path), path).located(path)

    def located(self, config: Path) -> "PhraseConfig":
        """With the paths of its files, as a config at that place means them."""
        files: dict[str, object] = {
            name: str(data_path(file, config))
            for name, file in (("dictionary", self.dictionary), ("imitate", self.imitate))
            if file
        }
        files["lm_text"] = tuple(str(data_path(file, config)) for file in self.lm_text)
        return self.model_copy(update=files)

    @property
    def files(self) -> list[str]:
        return [file for file in (self.dictionary, self.imitate, *self.lm_text) if file]
