"""Features, a module a group.

A group's module has `REASONS`, which says why each feature exists, and one or both of:

    of_sentence(source, candidate) -> {name: value}     adds up over a hypothesis's sentences
    of_whole(source, candidates) -> {name: value}       rescores a finished hypothesis

`SPARSE = True` marks a group whose names are open-ended indicators, which are not standardised.
"""

from tris.features.registry import Group, group, group_names, register
from tris.features.source import Advisers, Source
from tris.features.table import FeatureTable

__all__ = ["Advisers", "FeatureTable", "Group", "Source", "group", "group_names", "register"]
