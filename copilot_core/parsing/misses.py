"""Reads a question about something that did not happen.

People tell such things at length, and the answer names what it looked into. So unlike a question for a figure,
this one is not refused for a word that fits nothing, unless that word is part of the name in question.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.cues import Piece, merged
from copilot_core.parsing.follow_ups import Turn
from copilot_core.parsing.miss_clauses import MissClause, miss_clauses
from copilot_core.parsing.miss_subjects import miss_of
from copilot_core.parsing.question import Doubt, Question, Setting
from copilot_core.parsing.remarks import Utterance
from copilot_core.parsing.subjects import of_entities
from copilot_core.parsing.times import PeriodsRead, TimeWords


def miss_question(text: str, said: Utterance, setting: Setting, last: Turn | None) -> Question | None:
    """None if it is about something else, or about nothing that an automation could have done."""
    parts = sorted(filter(None, [*said.parts, *said.remarks, said.amendment]), key=lambda part: part[0].place)
    clauses = miss_clauses(parts, setting)
    if last and last.question.miss and (period := _another_time(clauses, last.question, setting)):
        return replace(last.question, text=text, period=period, is_follow_up=True)
    if not _asks_for_a_reason(parts, clauses):
        return None
    for focus in sorted(
        (each for each in clauses if each.tells_of_a_miss), key=lambda each: not each.marks.why
    ):
        if not (miss := miss_of(focus, clauses, setting, last)):
            continue
        read, near = _times(focus, clauses, setting)
        is_follow_up = last is not None and not any(each.glance.names_something for each in clauses)
        period = next(iter(read.periods), last.question.period if last and is_follow_up else None)
        blank = Question(text, setting.language, "why_not", period=period, is_follow_up=is_follow_up)
        if period and spans_of(period, setting.calendar).start > setting.calendar.now:
            return replace(blank, doubt=Doubt("future"))
        timed = {"other_half": read.other_half, "near": near}
        miss = replace(
            miss, choices={key: replace(one, **timed) for key, one in miss.choices.items()}, **timed
        )  # type: ignore[arg-type]
        return replace(blank, miss=miss, about=of_entities(miss.devices or miss.automations, setting))
    return None


def _asks_for_a_reason(parts: Sequence[Sequence[Piece]], clauses: Sequence[MissClause]) -> bool:
    """Also a bare complaint does: "The blinds didn't open this morning"."""
    if asking := [each for each in clauses if each.marks.why]:
        # "Why did the light come on when I wasn't there?"
        return not all(
            e.glance.names_something and e.glance.says_state and not e.tells_of_a_miss for e in asking
        )
    openings = (next((piece.cue for piece in part if not piece.cue.courtesy), None) for part in parts)
    if any(cue and (cue.opens or cue.whether or cue.tag or cue.orders) for cue in openings):
        return False
    with suppress(Doubt):
        cue = merged(piece for clause in clauses for piece in clause.pieces)
        is_plain = not (
            cue.asks or cue.measure or cue.extreme or cue.group or cue.topic or cue.tag or cue.whether
        )
        return is_plain and any(each.marks.no and each.marks.past for each in clauses)
    return False


def _another_time(clauses: Sequence[MissClause], earlier: Question, setting: Setting) -> Period | None:
    """As in "and on Monday?"."""
    if len(clauses) != 1 or not (clause := clauses[0]).times:
        return None
    if (
        clause.glance.names_something
        or clause.glance.strange
        or any(p.cue.is_wish or p.cue.opens for p in clause.pieces)
    ):
        return None
    return clause.times.read(setting.calendar, earlier=earlier.period, with_evening=True).periods[0]


def _times(
    focus: MissClause, clauses: Sequence[MissClause], setting: Setting
) -> tuple[PeriodsRead, Period | None]:
    """The time in question, and a time of day that was only mentioned."""
    others = [each for each in clauses if each is not focus and each.times]
    dated = [each.times for each in others if each.times.has_day and not each.marks.usually]
    read = next(
        _readings(
            [focus.times] if focus.times.has_day or not dated else [dated[0] + focus.times, dated[0]], setting
        ),
        None,
    )
    if read is None:
        read = focus.times.read(setting.calendar, with_evening=True)
    earlier = next(iter(read.periods), None)
    clocks = (each.times for each in others if each.times.has_clock and each.times not in dated)
    mentioned = (period for each in _readings(clocks, setting, earlier) for period in each.periods[:1])
    return read, next((period for period in mentioned if period.at), None)


def _readings(
    tries: Iterable[TimeWords], setting: Setting, earlier: Period | None = None
) -> Iterator[PeriodsRead]:
    for times in tries:
        with suppress(Doubt):
            yield times.read(setting.calendar, earlier=earlier, with_evening=True)
