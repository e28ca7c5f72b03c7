"""Train a model's weights with MIRA."""

from tris.formats.examples import Example, read_examples
from tris.training.loop import Round, train

__all__ = ["Example", "Round", "read_examples", "train"]
