"""Reads limits: "above 25 degrees", "more than twice", "between 18 and 20", "3 hours or more"."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from copilot_core.figures.query import HAIR, Bounds
from copilot_core.parsing.cues import NO_CUE, Cue, Piece
from copilot_core.parsing.words import NO_WORD
from copilot_core.units import base_of, converted

# The units of a count, of money, and of degrees on the home's own scale.
TIMES, MONEY, DEGREES = "times", "money", "°"
_CENT = "cent"
_NO_PIECE = Piece((NO_WORD,))
# Thermostats go in steps of half a degree.
_NEAR = 0.25


class FigureLimit(NamedTuple):
    """A length of time is in seconds."""

    bounds: Bounds
    piece: Piece

    @property
    def is_on_a_figure(self) -> bool:
        """As against on a reading."""
        return self.bounds.unit in (TIMES, MONEY, "s")


def plain(bounds: Bounds) -> Bounds:
    """As the history query takes them: with a unit only where a series has one."""
    return structs.replace(bounds, unit=None) if bounds.unit in (TIMES, MONEY, "s") else bounds


def take_limits(pieces: Sequence[Piece], *, exact: bool = False) -> tuple[list[FigureLimit], list[Piece]]:
    """The limits, and the other pieces. With `exact` those such as "at 21", once the times are gone."""
    limits, rest, position = list[FigureLimit](), list[Piece](), 0
    while position < len(pieces):
        length, bounds = (_value_at if exact else _limit_at)(pieces[position:])
        if bounds:
            taken = pieces[position : position + length]
            words = tuple(word for piece in taken for word in piece.words)
            quantity = next(filter(None, (piece.cue.quantity for piece in taken)), None)
            limits.append(FigureLimit(bounds, Piece(words, Cue(quantity=quantity) if quantity else NO_CUE)))
        else:
            rest.append(pieces[position])
        position += length or 1
    return limits, rest


def _limit_at(pieces: Sequence[Piece]) -> tuple[int, Bounds | None]:
    first = pieces[0].cue
    if first.limit and first.count is not None:
        return 1, _bounds(first.limit, first.count, first.limit_unit)
    if first.joint == "between":
        return _range_at(pieces)
    if first.lasting:
        length, value, unit = amount_at(pieces[1:])
        is_a_length = value is not None and base_of(unit) == "s"
        return (1 + length, _bounds("at_least", value, unit)) if value and is_a_length else (0, None)
    start = int(bool(first.limit))
    length, value, unit = amount_at(pieces[start:])
    if value is None:
        return 0, None
    if first.limit:
        return 1 + length, _bounds(first.limit, value, unit)
    last = _piece(pieces, length).cue
    if last.limit and last.link:
        return length + 1, _bounds(last.limit, value, unit)
    return 0, None


def _value_at(pieces: Sequence[Piece]) -> tuple[int, Bounds | None]:
    length, value, unit = amount_at(pieces[1:]) if pieces[0].cue.exactly else (0, None, None)
    if value is None or pieces[1].words[0].form != "digits" or unit not in (None, DEGREES, "°C", "°F", "%"):
        return 0, None
    return 1 + length, Bounds(
        above=value - _NEAR, below=value + _NEAR, unit=None if unit == DEGREES else unit
    )


def _range_at(pieces: Sequence[Piece]) -> tuple[int, Bounds | None]:
    """Without a unit, it is one of hours of the day."""
    first, low, _ = amount_at(pieces[1:])
    second, high, unit = amount_at(pieces[2 + first :])
    if low is None or high is None or not unit or _piece(pieces, 1 + first).cue.link != "and":
        return 0, None
    above, below = _bounds("above", min(low, high), unit), _bounds("below", max(low, high), unit)
    return 2 + first + second, Bounds(above=above.above, below=below.below, unit=above.unit)


def amount_at(pieces: Sequence[Piece]) -> tuple[int, float | None, str | None]:
    """How many pieces it has, its number and its unit."""
    position, sign, unit = 0, 1, None
    if _piece(pieces, 0).cue.limit_unit == MONEY:
        position, unit = 1, MONEY
    elif _piece(pieces, 0).cue.count == -1:
        position, sign = 1, -1
    number = _piece(pieces, position)
    value = number.cue.count if number.cue.count is not None else number.words[0].number
    if value is None or number.words[0].is_name or number.words[0].is_ordinal:
        return 0, None, None
    position, unit = position + 1, number.cue.limit_unit or unit
    # "70 degrees Fahrenheit" has two.
    while (unit in (None, DEGREES)) and (following := _piece(pieces, position).cue.limit_unit):
        position, unit = position + 1, following
    if not unit and number.cue.article:
        return 0, None, None
    return position, sign * value, unit


def _bounds(side: str, value: float, unit: str | None) -> Bounds:
    if unit == _CENT:
        value, unit = value / 100, MONEY
    if base_of(unit) == "s":
        value, unit = converted(value, unit, "s"), "s"
    step = 1 if unit in (TIMES, "s") else HAIR
    unit = None if unit == DEGREES else unit
    if side in ("above", "at_least"):
        return Bounds(above=value - step * (side == "at_least"), unit=unit)
    return Bounds(below=value + step * (side == "at_most"), unit=unit)


def _piece(pieces: Sequence[Piece], position: int) -> Piece:
    return pieces[position] if position < len(pieces) else _NO_PIECE
