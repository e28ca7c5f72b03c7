"""Find feature groups by name."""

import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module
from pathlib import Path

from tris.errors import InputError
from tris.features.source import Source
from tris.hypothesis import Candidate

Values = Mapping[str, float]


@dataclass(frozen=True)
class Group:
    """A feature's full name is the group's, a dot, and its own."""

    name: str
    reasons: Mapping[str, str]
    of_sentence: Callable[[Source, Candidate], Values] | None = None
    of_whole: Callable[[Source, Sequence[Candidate]], Values] | None = None
    sparse: bool = False

    @property
    def fixed_names(self) -> list[str]:
        """Capitals in a name stand for any text, as in "follows:STEP"."""
        return [name for name in self.reasons if name == name.lower()]

    def reason(self, name: str) -> str:
        for pattern in reversed(list(self.reasons)):
            if fnmatchcase(name, re.sub("[A-Z]+", "*", pattern)):
                return self.reasons[pattern]
        return ""


_own: dict[str, Group] = {}


@cache
def _shipped() -> dict[str, Group]:
    found = {}
    for info in pkgutil.iter_modules([str(Path(__file__).parent)]):
        module = import_module(f"{__package__}.{info.name}")
        if hasattr(module, "REASONS"):
            found[info.name] = Group(
                info.name,
                module.REASONS,
                getattr(module, "of_sentence", None),
                getattr(module, "of_whole", None),
                getattr(module, "SPARSE", False),
            )
    return found


def register(new: Group) -> None:
    """Make your own group available to configs, by its name."""
    if not re.fullmatch(r"[\w-]+", new.name) or new.name in _shipped():
        raise InputError(f"{new.name!r} cannot name a feature group: it is taken, or not one word.")
    _own[new.name] = new


def _groups() -> dict[str, Group]:
    return _shipped() | _own


def group_names() -> list[str]:
    return list(_groups())


def group(name: str) -> Group:
    if name not in _groups():
        raise InputError(
            f"No feature group {name!r}. There are {', '.join(group_names())}; "
            "add your own with tris.features.register."
        )
    return _groups()[name]
