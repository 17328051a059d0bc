"""Reads "when it reaches 80%" and "when it drops to 2 degrees" as limits."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from copilot_core.figures.result import Member
from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.automating.marks import Marked, Way, without, words_of
from copilot_core.parsing.cues import Cue, Piece, pieces_of
from copilot_core.parsing.limits import FigureLimit, take_limits
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.times import DAY
from copilot_core.units import converted

_DAYS_READ = 28 * DAY
# Between these shares of its readings a value is passed both ways all the time.
_USUAL_SHARES = (0.4, 0.6)
_HALF_FULL = 50


def take_reached(run: Sequence[Marked], way: Way, setting: Setting) -> tuple[list[FigureLimit], list[Piece]]:
    """As `take_limits`, with the first bare number for a limit from that side."""
    words = words_of(without(run, "reaches"))
    pieces = pieces_of(words, setting.language, setting.names)
    for position, piece in enumerate(pieces):
        word = piece.words[0]
        if word.number is not None and not word.is_name:
            is_signed = position and pieces[position - 1].cue.count == -1
            start, cue = position - is_signed, Cue(limit="at_most" if way == "down" else "at_least")
            side = Piece((replace(word, text="", shown="", number=None),), cue)
            return take_limits([*pieces[:start], side, *pieces[start:]])
    return [], pieces


def way_to(limit: FigureLimit, member: Member, setting: Setting) -> Way:
    """From where its readings usually are."""
    value, readers = limit.bounds.above or 0, setting.readers
    if member.aspect == "battery" or readers.home.entities[member.entity_ids[0]].device_class == "battery":
        return "up" if value >= _HALF_FULL else "down"
    history = readers[HistoryReader]
    end = history.newest() or readers.now
    attribute = member.sources[0].attribute if member.sources else None
    usual = history.bare_values(member.entity_ids[0], (end - _DAYS_READ, end))
    if len(usual) and not attribute:
        low, high = np.nanquantile(usual, _USUAL_SHARES)
        value = converted(value, limit.bounds.unit, member.unit)
        if not low <= value <= high:
            return "up" if value > high else "down"
    raise Doubt("which_limit")
