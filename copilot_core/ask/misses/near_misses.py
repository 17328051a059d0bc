"""Tells how near a trigger came that never fired."""

from copilot_core.ask.misses.triggering import Stay, Triggering, time_of_day
from copilot_core.ask.misses.wording import MissWording
from copilot_core.history.states import has_value
from copilot_core.times import DAY, EPOCH, SECOND, Span, common, union, without

# A sensor may have stopped if it is quiet for this long, and made so many reports in as long before.
_QUIET, _USUAL_REPORTS = DAY // 2, 8


def near_miss(words: MissWording, trigger: Triggering, window: Span) -> str:
    """Empty where the trigger itself says all."""
    cue = trigger.cue
    if cue.kind == "time" and cue.entity_id:
        return _set_time(words, cue.entity_id, window)
    if not trigger.is_known or cue.kind in ("time", "sun"):
        is_another_day = cue.weekdays and window[1] - window[0] <= DAY
        day = words.phrasing.calendar.day_of(window[0] + (window[1] - window[0]) // 2)
        return words.that_was(day) if is_another_day and day.weekday() not in cue.weekdays else ""
    stays = [stay for stay in trigger.stays if common([stay[:2]], [window])]
    fresh = [stay for stay in stays if stay.start + trigger.wait >= window[0] and stay.before is not None]
    if cue.kind in ("all_left", "first_home") and not (fresh and trigger.wait):
        return _presence(words, trigger, window)
    if not stays:
        return _never_reached(words, trigger, window) + _signs_of_failing(words, trigger)
    if not fresh and stays[-1].end < min(window[1], words.now):
        # The washer was idle at first, and never came back to that.
        return _never_reached(words, trigger, (stays[-1].end, window[1]), is_narrower=True)
    if not fresh:
        return _was_so_already(words, trigger, stays[0]) + _signs_of_failing(words, trigger)
    key = cue.entity_id or ""
    if refused := [stay for stay in fresh if not trigger.is_accepted(stay)]:
        before = words.value(key, refused[-1].before or "")
        return words.say(
            "other_origin", name=words.name(key), before=before, moment=words.at(refused[-1].start)
        )
    longest = max(fresh, key=lambda stay: stay.end - stay.start)
    length = words.phrasing.length((min(longest.end, words.now) - longest.start) / SECOND)
    return words.say(
        "so_far" if longest.end >= words.now else "too_short", length=length, moment=words.at(longest.start)
    )


def _presence(words: MissWording, trigger: Triggering, window: Span) -> str:
    at_home = trigger.at_home(window)
    end = min(window[1], words.now)
    if stayed := [key for key, spans in at_home.items() if spans[0][0] <= window[0] and spans[0][1] >= end]:
        return words.stayed_home(stayed)
    if not at_home:
        return words.say("was_empty")
    is_ever_empty = without(
        [(window[0], end)], union([span for spans in at_home.values() for span in spans], EPOCH)
    )
    return "" if is_ever_empty else words.say("never_empty")


def _set_time(words: MissWording, helper: str, window: Span) -> str:
    times = list(filter(None, map(time_of_day, words.task.past.marks(helper, window))))
    said = [words.say("clock", time=words.phrasing.clock_time(each)) for each in dict.fromkeys(times)]
    return words.say("was_set_to", name=words.name(helper), times=words.phrasing.some(said)) if said else ""


def _never_reached(
    words: MissWording, trigger: Triggering, window: Span, *, is_narrower: bool = False
) -> str:
    cue, key = trigger.cue, trigger.cue.entity_id or ""
    marks = [mark for mark in trigger.marks if mark.at < window[1]]
    marks = [mark for mark in marks if mark.at <= window[0]][-1:] + [m for m in marks if m.at > window[0]]
    if cue.kind == "level" and (readings := [mark for mark in marks if isinstance(mark.state, float)]):
        above = trigger.limit("above", window[0])
        is_low = above is not None and all(float(mark.state) <= above for mark in readings)
        nearest = (max if is_low else min)(readings, key=lambda mark: mark.state)
        value, moment = words.value(key, nearest.state, cue.attribute), words.at(max(nearest.at, window[0]))
        return words.say("highest" if is_low else "lowest", name=words.name(key), value=value, moment=moment)
    states = list(dict.fromkeys(words.value(key, mark.state) for mark in marks))
    if not cue.to or not states:
        return words.say("unchanged", name=words.name(key))
    slots = {"name": words.name(key), "state": words.phrasing.some(states), "span": words.span(window)}
    said = words.say("was_only" if states[1:] else "so_throughout" if is_narrower else "stayed", **slots)
    # Such a sensor may be fine, and only the moment wrong.
    others = [stay.start for stay in trigger.stays if stay.before is not None and not is_narrower]
    if nearest_at := min(others, key=lambda at: min(abs(at - edge) for edge in window), default=None):
        phrase = "last_before" if nearest_at < window[0] else "only_later"
        said += " " + words.say(phrase, state=words.value(key, cue.to[0]), moment=words.at(nearest_at))
    return said


def _was_so_already(words: MissWording, trigger: Triggering, stay: Stay) -> str:
    cue, key = trigger.cue, trigger.cue.entity_id or ""
    if cue.kind == "state" and not cue.to:
        return words.say("unchanged", name=words.name(key))
    mark = next(mark for mark in reversed(trigger.marks) if mark.at <= stay.start)
    name, value = words.name(key), words.value(key, mark.state, cue.attribute)
    if cue.kind == "state":
        return words.say("so_already", name=name, state=value, start=words.phrasing.point(stay.start))
    since = words.say("since", start=words.phrasing.point(stay.start)) if stay.before is not None else ""
    return words.say("beyond_already", name=name, since=since)


def _signs_of_failing(words: MissWording, trigger: Triggering) -> str:
    """A leak sensor is quiet for years, and a motion sensor is not."""
    key, past = trigger.cue.entity_id or "", words.task.past
    if not (last := past.row_at(key, words.now)) or not has_value(last.state):
        return ""
    silence = words.now - last.at
    if silence < _QUIET or len(past.page(key, (last.at - silence, last.at), _USUAL_REPORTS)) < _USUAL_REPORTS:
        return ""
    silent = words.say("silent", name=words.name(key), start=words.phrasing.point(last.at))
    return f" {silent} {words.battery(key)}".rstrip()
