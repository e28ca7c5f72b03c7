"""Recipes for the compact Stanza models. Run `python -m tris.training.parsers --help`."""
