"""Metrics, and the evaluation of a system against references."""
