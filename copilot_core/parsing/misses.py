"""Reads a question about something that did not happen.

People tell such things at length, and the answer names what it looked into. So unlike a question for a
figure, this one is not refused for a word that fits nothing, unless that is part of the name in question.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec import structs

from copilot_core.automations.wiring import goal_states
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.figures.when import around
from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.cues import NO_CUE, Piece, merged, subject_words
from copilot_core.parsing.follow_ups import Turn
from copilot_core.parsing.miss_clauses import Marks, MissClause, miss_clauses
from copilot_core.parsing.miss_subjects import miss_of
from copilot_core.parsing.neighbours import without_times
from copilot_core.parsing.question import Doubt, Miss, Question, Setting
from copilot_core.parsing.remarks import Utterance
from copilot_core.parsing.subjects import of_entities
from copilot_core.parsing.subjects.said import read as read_clause
from copilot_core.parsing.times import PeriodsRead, TimeWords

_AT_REST = ("off", "closed", "down", "unlocked", "disarmed")


def miss_question(text: str, said: Utterance, setting: Setting, last: Turn | None) -> Question | None:
    """None if it is about something else, or about nothing that an automation could have done."""
    parts = sorted(filter(None, [*said.parts, *said.remarks, said.amendment]), key=lambda part: part[0].place)
    clauses = miss_clauses(parts, setting)
    is_bare = len(parts) == 1 and not any(each.tells_of_a_miss or each.marks.why for each in clauses)
    if last and is_bare and (following := _followed_up(parts[0], last.question, setting)):
        return replace(following, text=text, is_follow_up=True)
    if any(each.times for each in clauses):
        clauses = [_as_lasting(each, setting) for each in clauses]
    if not _asks_for_a_reason(parts, clauses):
        return None
    # What is only implied comes last: "it was dark, why didn't the light come on?".
    telling = (each for each in clauses if each.tells_of_a_miss)
    for focus in sorted(telling, key=lambda each: (_is_implied(each), not each.marks.why, not each.marks.no)):
        # What was named outright, and is not known, is not replaced by what was only implied.
        if _is_implied(focus) and any(
            each.names and each.marks.no and not each.marks.wants for each in clauses
        ):
            break
        if not (miss := miss_of(focus, clauses, setting, last)):
            continue
        if not (miss.automations or miss.choices or any(each.marks.why for each in clauses)):
            return None
        read, near = _times(focus, clauses, setting)
        is_recurring = any(each.marks.often for each in clauses)
        if is_recurring and not (focus.marks.past or any(each.times.has_day for each in clauses)):
            read, near = TimeWords().read(setting.calendar), None
        is_follow_up = last is not None and not any(each.names for each in clauses)
        period = next(iter(read.periods), last.question.period if last and is_follow_up else None)
        blank = Question(text, setting.language, "why_not", period=period, is_follow_up=is_follow_up)
        if period and spans_of(period, setting.calendar).start > setting.calendar.now:
            return replace(blank, doubt=Doubt("future"))
        marks = focus.marks
        if marks.stays and not _has_stayed(miss, period, setting, is_said=not marks.only_was):
            continue
        as_put = partial(
            replace,
            other_half=read.other_half,
            near=near,
            is_denied=marks.no and marks.past and not (is_recurring and not period),
            is_recurring=is_recurring,
            is_lasting=marks.stays,
            is_implied=miss.is_implied or _is_implied(focus),
        )
        miss = as_put(miss, choices={key: as_put(one) for key, one in miss.choices.items()})
        return replace(blank, miss=miss, about=of_entities(miss.devices or miss.automations, setting))
    return None


def _is_implied(clause: MissClause) -> bool:
    return bool(clause.marks.wants) and not (clause.marks.no or clause.says_state)


def _as_lasting(clause: MissClause, setting: Setting) -> MissClause:
    """ "Why was the light off last night?" may ask why it stayed off."""
    if clause.tells_of_a_miss:
        return clause
    if clause.says_state and any(piece.cue.throughout for piece in clause.pieces):
        return replace(clause, marks=structs.replace(clause.marks, stays=True))
    if not (clause.marks.why and any(piece.cue.copula for piece in clause.pieces)):
        return clause
    states = read_clause(subject_words(clause.pieces), setting).states
    is_at_rest = bool(states) and all(each.state in _AT_REST and not each.change for each in states)
    return (
        replace(clause, marks=structs.replace(clause.marks, stays=True, only_was=True))
        if is_at_rest
        else clause
    )


def _has_stayed(miss: Miss, period: Period | None, setting: Setting, *, is_said: bool) -> bool:
    """Otherwise the question is what changed it, or it rests on a mistake that the history tells."""
    history = setting.readers[HistoryReader]
    if not period:
        return not miss.devices or any(
            history.current_state(key) not in goal_states(key, miss.goal) for key in miss.devices
        )
    when = spans_of(period, setting.calendar)
    return is_said or bool(
        miss.devices
        and not any(
            history.timeline(key, (around(when).start, around(when).end)).changes() for key in miss.devices
        )
    )


def _asks_for_a_reason(parts: Sequence[Sequence[Piece]], clauses: Sequence[MissClause]) -> bool:
    """Also a bare complaint does: "The blinds didn't open this morning"."""
    if asking := [each for each in clauses if each.marks.why]:
        # "Why did the light come on when I wasn't there?"
        return not all(
            e.glance.names_something and e.glance.says_state and not e.tells_of_a_miss for e in asking
        )
    if any(each.marks.automation and each.marks.broken and each.marks.no and each.times for each in clauses):
        return True
    # "Isn't it supposed to close by itself?"
    if any(each.marks.expected and each.marks.no for each in clauses):
        return True
    # "The door wasn't locked. Did it not run?"
    if parts[1:] and clauses[-1].marks.no and any(each.marks.no and each.marks.past for each in clauses[:-1]):
        return True
    for part in parts:
        # After "when", the next word tells a question from "when I came home".
        cue = next((piece.cue for piece in part if not (piece.cue.courtesy or piece.cue.asks)), NO_CUE)
        if cue.opens or cue.whether or cue.tag or cue.orders:
            return False
    with suppress(Doubt):
        cue = merged(piece for clause in clauses for piece in clause.pieces)
        is_plain = not (
            cue.asks or cue.measure or cue.extreme or cue.group or cue.topic or cue.tag or cue.whether
        )
        return is_plain and any(
            (each.marks.no and (each.marks.past or each.marks.before_a_verb))
            or (each.marks.expected and each.marks.past)
            for each in clauses
        )
    return False


def _followed_up(pieces: Sequence[Piece], earlier: Question, setting: Setting) -> Question | None:
    """As in "and on Monday?", or "what about the hall light?"."""
    if not (miss := earlier.miss):
        return None
    times, rest = without_times(pieces, setting)
    if any(piece.cue.is_wish or piece.cue.opens or piece.cue.orders for piece in rest):
        return None
    clause = MissClause(setting, Marks(no=True), times, tuple(rest), tuple(w for p in rest for w in p.words))
    periods = times.read(setting.calendar, earlier=earlier.period, with_evening=True).periods if times else ()
    question = replace(earlier, period=next(iter(periods), earlier.period))
    if not (clause.glance.names_something or clause.glance.strange):
        return replace(question, miss=replace(miss, near=None, other_half=None)) if times else None
    is_onward = any(piece.cue.continues for piece in rest)
    if not (other := miss_of(clause, [clause], setting, None, miss.goal) if is_onward else None):
        return None
    return replace(question, miss=other, about=of_entities(other.devices or other.automations, setting))


def _times(
    focus: MissClause, clauses: Sequence[MissClause], setting: Setting
) -> tuple[PeriodsRead, Period | None]:
    """The time in question, and a time of day that was only mentioned."""
    others = [each for each in clauses if each is not focus and each.times]
    stretches = (each for each in others if each.times.has_day or not (each.times.has_clock or focus.times))
    dated = [each.times for each in stretches if not each.marks.usually]
    read = _time_in_question(focus.times, next(iter(dated), None), setting)
    earlier = next(iter(read.periods), None)
    clocks = (each.times for each in others if each.times.has_clock and each.times not in dated)
    mentioned = (period for each in _readings(clocks, setting, earlier) for period in each.periods[:1])
    return read, next((period for period in mentioned if period.at), None)


def _time_in_question(own: TimeWords, dated: TimeWords | None, setting: Setting) -> PeriodsRead:
    """A day that was said and is not understood raises a `Doubt`: any other day's reasons would be wrong."""
    if dated and not own.has_day:
        with suppress(Doubt):
            return (dated + own).read(setting.calendar, with_evening=True)
        return dated.read(setting.calendar, with_evening=True)
    # "That day" is the one that another clause has told.
    earlier = next((p for each in _readings(filter(None, [dated]), setting) for p in each.periods), None)
    with suppress(Doubt):
        return own.read(setting.calendar, with_evening=True)
    return own.read(setting.calendar, earlier=earlier, with_evening=True)


def _readings(
    tries: Iterable[TimeWords], setting: Setting, earlier: Period | None = None
) -> Iterator[PeriodsRead]:
    for times in tries:
        with suppress(Doubt):
            yield times.read(setting.calendar, earlier=earlier, with_evening=True)
