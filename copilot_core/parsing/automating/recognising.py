"""Tells a wish for an automation from a question, and from an order for now."""

from collections.abc import Sequence
from contextlib import suppress

from copilot_core.parsing.automating.cutting import WishPart
from copilot_core.parsing.automating.marks import Marked, has, pieces_in, without, words_of
from copilot_core.parsing.automating.timing import Timing, take_timing
from copilot_core.parsing.limits import take_limits
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects.said import read

_OF_A_QUESTION = ("measure", "typical", "extreme", "topic", "group")
_LONGEST_DENIAL = 4


def is_a_wish(parts: Sequence[WishPart], setting: Setting) -> bool:
    """It has something to do, and says when."""
    if _reports_a_miss(parts):
        return False
    parts = [part for part in parts if part.role != "remark"]
    deeds, tests = ([part for part in parts if part.role == role] for role in ("deed", "test"))
    timings = [take_timing(part.run, setting, is_strict=False) for part in parts]
    if not deeds or not (tests or any(each.says_when for each in timings)):
        return False
    deed, is_polite = deeds[0].run, any(has(part.run, "polite") for part in parts)
    is_asked = deed[0].words[0].is_asked and not has(deed, "tells")
    if not is_polite and (is_asked or asks(parts[0], setting)):
        return False
    # "If nobody was there for 20 minutes" is of any time.
    has_lasted = has(deed[-1:], "does") and any(each.lasting or each.delay for each in timings)
    is_over = has(deed, "past") or (any(has(part.run, "past") for part in tests) and not has_lasted)
    if is_over and not has(deed, "wishful"):
        return False
    if has(deed, "may_ask"):
        return _waits_for_something(deeds[0], tests, parts, setting)
    opening = without(timings[parts.index(deeds[0])].rest, "filler", "polite")[:1]
    if has(deed, "tells", "modal") or has(opening, "orders") or is_polite:
        return not has(deed, "negates")
    return _is_a_terse_order(parts, deed, setting)


def asks(part: WishPart, setting: Setting) -> bool:
    run = without(part.run, "filler", "polite", "tells")
    if not (pieces := pieces_in(run, setting)) or has(run[:1], "orders"):
        return False
    opens = pieces[0].cue.opens and run[0].words[0].is_asked
    return opens or (part.role != "test" and bool(pieces[0].cue.asks))


def _is_a_terse_order(parts: Sequence[WishPart], deed: Sequence[Marked], setting: Setting) -> bool:
    """ "Porch light on at sunset" is one, and "TV on yesterday at 8" and "door open at night" are not."""
    with suppress(Doubt):
        timings = [take_timing(part.run, setting) for part in parts]
        is_switched = any(
            each.mark.levels or each.mark.look or (each.mark.does and not each.mark.orders) for each in deed
        )
        has_a_trigger = any(p.role == "test" for p in parts) or any(t.has_moment or t.delay for t in timings)
        is_over = any(_looks_back(part, setting) for part in parts if not has(part.run[:1], "orders"))
        return is_switched and has_a_trigger and not is_over and not has(deed, "negates")
    return False


def _reports_a_miss(parts: Sequence[WishPart]) -> bool:
    """As "it should come on at sunset, but it doesn't" does."""
    denials = (part for part in parts if part.link and has(part.run[-1:], "negates"))
    return any(len(part.run) <= _LONGEST_DENIAL for part in denials) and any(
        has(p.run, "modal") for p in parts
    )


def _waits_for_something(
    deed: WishPart, tests: Sequence[WishPart], parts: Sequence[WishPart], setting: Setting
) -> bool:
    """ "Tell me if the door is open" asks about now, and "tell me if it opens" does not."""
    try:
        timings = [take_timing(part.run, setting) for part in parts]
    except Doubt:
        return False
    if not tests or any(_looks_back(part, setting) or asks(part, setting) for part in tests):
        return False
    # What follows "if …, tell me" may still be a question.
    asked = (t for t, part in zip(timings, parts, strict=True) if part.place >= deed.place)
    if any(_has_question_words(timing, setting) for timing in asked):
        return False
    if deed.place > tests[0].place or not (tests[0].opener and tests[0].opener.mark.may_ask):
        return True
    if any(each.is_given or each.lasting or each.delay for each in timings):
        return True
    run = tests[0].run
    is_a_change = any(each.change for each in read(words_of(run), setting).states)
    has_a_verb = any(word.text.endswith("s") for word in words_of(run[1:]))
    return has(run, "recurs", "happens") or (not has(run, "present") and (is_a_change or has_a_verb))


def _has_question_words(timing: Timing, setting: Setting) -> bool:
    _, pieces = take_limits(pieces_in(without(timing.rest, "tells", "filler", "polite"), setting))
    is_of_the_last = any(piece.cue.order for piece in pieces) and not has(timing.rest, "happens")
    return is_of_the_last or any(
        p.cue.asks or getattr(p.cue, name) for p in pieces for name in _OF_A_QUESTION
    )


def _looks_back(part: WishPart, setting: Setting) -> bool:
    """As "the dryer finished" does, against "the dryer is finished"."""
    words = [word for word in words_of(part.run[1:]) if not word.is_name]
    is_participle = has(part.run, "participle") or (
        setting.language == "en" and any(w.text.endswith("ed") and len(w.text) > len("red") for w in words)
    )
    return is_participle and not has(part.run, "present", "happens")
