"""Readers for the files that users bring: documents to simplify, and examples to learn from."""
