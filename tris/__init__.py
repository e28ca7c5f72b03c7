"""TriS: one hard sentence in, simple ones out, and nothing made false."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tris.errors import InputError

if TYPE_CHECKING:
    from tris.config import Config
    from tris.model import Model
    from tris.results import Result, Sentence, Simplification
    from tris.simplifier import Simplifier

__version__ = "0.1.0"
__all__ = ["Config", "InputError", "Model", "Result", "Sentence", "Simplification", "Simplifier"]

_HOMES = {"Config": "config", "Model": "model", "Simplifier": "simplifier"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `tris --help` need not wait for NumPy."""
    if name not in __all__:
        raise AttributeError(f"module 'tris' has no attribute {name!r}")
    return getattr(import_module(f"tris.{_HOMES.get(name, 'results')}"), name)
