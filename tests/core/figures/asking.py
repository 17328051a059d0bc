"""Runs queries as they are written in JSON."""

import msgspec

from copilot_core.figures.engine import run
from copilot_core.figures.query import HistoryQuery


def found(readers, query):
    return run(readers, msgspec.convert(query, HistoryQuery))
