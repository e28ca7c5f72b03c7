"""The stacked beam search. It knows no language and no feature."""

from tris.search.beam import search

__all__ = ["search"]
