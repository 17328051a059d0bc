"""Puts a history query, and what it found, into words."""

from copilot_core.ask.telling.questions import in_words
from copilot_core.ask.telling.reports import answer_to, failure_told, report_of, rows_of

__all__ = ["answer_to", "failure_told", "in_words", "report_of", "rows_of"]
