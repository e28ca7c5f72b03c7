"""Experiments: one config in; tables and a report out."""

from tris.training.experiments.runner import run_experiment

__all__ = ["run_experiment"]
