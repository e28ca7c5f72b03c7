"""Train a model's weights with MIRA."""

from tris.formats.examples import Example, read_examples
from tris.training.loop import Round, train
from tris.training.losses import register_loss

__all__ = ["Example", "Round", "read_examples", "register_loss", "train"]
