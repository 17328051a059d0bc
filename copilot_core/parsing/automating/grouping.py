"""Tells which parts of a wish make one rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from copilot_core.parsing.automating.cutting import WishPart, is_a_weekday
from copilot_core.parsing.automating.deeds import WishedLevel, take_level
from copilot_core.parsing.automating.marks import Marked, has, without, words_of
from copilot_core.parsing.automating.timing import Timing, take_timing
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.words import shown


@dataclass(frozen=True, eq=False)
class TimedPart:
    """A part, with its level and its times taken out."""

    part: WishPart
    timing: Timing
    level: WishedLevel | None = None

    @property
    def wait(self) -> int | None:
        """Of a condition: how long it must have lasted."""
        return self.timing.lasting or self.timing.delay


def groups_of(parts: Sequence[WishPart], setting: Setting) -> list[list[TimedPart]]:
    """As in "on when A, and off when B", "when A on, and when B off" and "on at 6 and off at 9"."""
    timed = list(
        _with_subjects_joined([_timed(*pair, setting) for pair in zip_longest(parts, parts[1:])], setting)
    )
    groups: list[list[TimedPart]] = [[]]
    for each, following in zip_longest(timed, timed[1:]):
        groups += [[]] * _begins_anew(groups[-1], each, following)
        group = groups[-1]
        is_repeated = each.timing.moments and any(one.timing.moments for one in group)
        if is_repeated and each.part.role == "time" and not (each.part.link or each.timing.weekdays):
            # "At 10, no, at 11"
            raise Doubt("unclear", (shown(words_of(each.part.run)),))
        group.append(each)
    return _with_shared_end(groups, setting) if groups[1:] else groups


def _with_shared_end(groups: list[list[TimedPart]], setting: Setting) -> list[list[TimedPart]]:
    """The days at the end of "on at 6 and off at 8 on workdays" are those of both."""
    first, last = groups[0], groups[-1][-1]
    if added := next((each for each in groups[-1] if each.part.is_added and not each.timing.weekdays), None):
        # It is not said which of the rules it is for.
        raise Doubt("unclear", (shown(words_of(added.part.run)),))
    ending = without(last.part.run, "filler", "polite")[-1:]
    ends_with_days = has(ending, "weekdays") or any(is_a_weekday(each, setting) for each in ending)
    verbs = [{one.mark.does for each in group for one in each.part.run} for group in (first, groups[-1])]
    if ends_with_days and verbs[0] != verbs[1] and not any(each.timing.weekdays for each in first):
        first.append(TimedPart(replace(last.part, role="time"), Timing(weekdays=last.timing.weekdays)))
    return groups


def _timed(part: WishPart, following: WishPart | None, setting: Setting) -> TimedPart:
    is_an_order = part.role == "deed" and not has(part.run, "tells")
    level, run = take_level(part.run, setting) if is_an_order else (None, list(part.run))
    timing, opener = take_timing(run, setting), following.opener if following else None
    # A German condition ends with its verb, so a last "aus" belongs to an order that was not told apart.
    has_a_tail = setting.language == "de" and part.role == "test" and has(part.run[-1:], "particle")
    has_a_tail &= has(part.run[:-2], "present", "happens") or has(part.run, "again", "motion")
    is_a_choice = is_an_order and part.link == "or" and bool(without(timing.rest, "filler"))
    if has_a_tail or is_a_choice or ((is_an_order or part.role == "time") and has(timing.rest, "negates")):
        raise Doubt("unclear", (shown(words_of(part.run)),))
    if not has(part.run, "tells", "says") and (vague := [each for each in timing.rest if each.mark.vague]):
        raise Doubt("unclear", (shown(vague[0].words),))
    is_started = any(each.mark.does in ("on", "start") for each in run)
    if is_an_order and is_started and timing.is_length_open and not (opener and opener.mark.delays):
        # "Fan on 10 minutes when …", as against "… 10 minutes after …"
        timing = replace(timing, lasting=timing.lasting or timing.delay, delay=None)
    return TimedPart(part, timing, level)


def _begins_anew(group: Sequence[TimedPart], each: TimedPart, following: TimedPart | None) -> bool:
    roles = [one.part.role for one in group]
    if "deed" not in roles or not (
        "test" in roles or any(one.timing.has_moment or one.timing.start for one in group)
    ):
        return False
    next_role = following.part.role if following else None
    if each.part.role == "deed":
        has_a_trigger = following is not None and next_role == "test" and following.part.joint == "when"
        is_a_return = roles[0] == "deed" or has(each.part.run, "again") or bool(each.part.link)
        return each.timing.has_moment or (has_a_trigger and is_a_return)
    opens = each.part.joint == "when" or each.timing.has_moment
    if not (opens and following and next_role == "deed"):
        return False
    if roles[-1] != "deed":
        # "An bei Bewegung, nach 5 Minuten ohne Bewegung wieder aus"
        return bool(each.part.link) and has(following.part.run[:1], "again") and not following.part.link
    return roles[0] != "deed" or bool(each.part.link)


def _with_subjects_joined(parts: Sequence[TimedPart], setting: Setting) -> Iterator[TimedPart]:
    """In "if the door or the window opens" the first name has no verb of its own."""
    waiting: TimedPart | None = None
    for each, following in zip_longest(parts, parts[1:]):
        whole = each
        if waiting:
            rest = [*waiting.timing.rest, *filter(None, [each.part.opener]), *each.timing.rest]
            whole, waiting = TimedPart(waiting.part, replace(each.timing, rest=rest)), None
        is_linked = (
            following and following.part.role == "test" and has(filter(None, [following.part.opener]), "link")
        )
        if (
            each.part.role == "test"
            and is_linked
            and not each.timing.is_given
            and _is_bare(whole.timing.rest, setting)
        ):
            waiting = whole
        elif each.part.role == "test" and not without(whole.timing.rest, "filler", "present", "speaker"):
            # "If it is after 22:00"
            yield replace(whole, part=replace(whole.part, role="time"))
        else:
            yield whole


def _is_bare(run: Sequence[Marked], setting: Setting) -> bool:
    words = words_of(run)
    has_a_number, glance = any(word.number is not None for word in words), sort_of(words, setting)
    has_a_verb = has(run, "present", "finished", "negates", "happens", "motion") or glance.says_state
    return glance.names_something and not (has_a_number or has_a_verb)
