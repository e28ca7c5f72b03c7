"""Dependency trees, and the parsers and readers that make them."""
