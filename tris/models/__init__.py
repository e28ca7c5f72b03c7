"""Shipped weights and compact parsers, a folder a language. See README.md here."""
