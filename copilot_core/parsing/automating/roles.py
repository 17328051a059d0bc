"""Tells which parts of a wish say what is to be done, which say when, and which are only said around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from copilot_core.parsing.automating.cutting import Role, WishPart
from copilot_core.parsing.automating.deeds import take_level
from copilot_core.parsing.automating.marks import Marked, has, pieces_in, without, words_of
from copilot_core.parsing.automating.notices import person_called
from copilot_core.parsing.automating.timing import first_amount_of_time, take_timing
from copilot_core.parsing.limits import MONEY, take_limits
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.subjects.said import read

# Without a verb, so many words after a comma are one more name of a list.
_LONGEST_NAME = 4
_OPENING_A_STATEMENT = ("it", "es")
Run = tuple[Marked, ...]


def with_roles(parts: Sequence[WishPart], setting: Setting) -> Iterator[WishPart]:
    before: WishPart | None = None
    for part, following in zip_longest(parts, parts[1:]):
        goes_on = (
            before
            and part.link
            and before.role == "test"
            and (part.link == "or" or not _opens_a_deed(part, setting))
        )
        # In "it is cold when I get up" the condition belongs to the remark.
        is_remarked = (
            before
            and before.role == "remark"
            and without(before.run, "filler", "polite")
            and not part.follows_a_pause
        )
        if part.role == "remark" or (
            is_remarked and (part.joint or part.link) and not has_an_order(part.run)
        ):
            own = [replace(part, role="remark")]
        elif (
            part.joint
            and has(part.run[:1], "pronoun")
            and has(part.run, "tells")
            and not has(part.run, "present")
        ):
            # "I would be glad if I got a message"
            own = [replace(part, run=part.run[1:], joint=None, role="deed")]
        elif part.joint or goes_on:
            test, deed = _without_trailing_deed(part.run, setting)
            joint = part.joint or (before.joint if before else None)
            own = [
                replace(part, run=test, role="test", joint=joint),
                *([WishPart(deed, "deed")] if deed else []),
            ]
        elif following and _leaves_its_verb_to(part, following, setting):
            own = [replace(part, role="deed")]
        elif following and _runs_into_a_condition(part, following, setting):
            own = [replace(part, role="test", joint="when")]
        else:
            own = [replace(part, role=_role(part, before, setting))]
        own[-1:] = _without_trailing_limit(own[-1], setting)
        yield from own
        before = own[-1] if own[-1].role != "time" else before


def _leaves_its_verb_to(part: WishPart, following: WishPart, setting: Setting) -> bool:
    """As in "Lampe und Radio ausschalten" and "das Licht soll bei Bewegung angehen"."""
    is_switched = has(without(following.run, "filler")[-1:], "does") or has(following.run, "levels")
    if following.follows_a_pause or not is_switched or has(part.run, "present", "past", "negates"):
        return False
    is_listed = (
        following.link == "and" and not has(part.run[:1], "speaker") and not has(following.run, "present")
    )
    is_interrupted = has(following.run[:1], "motion") and (has(part.run, "modal") or len(following.run) == 2)
    return (is_listed or is_interrupted) and sort_of(words_of(part.run), setting).names_something


def _runs_into_a_condition(part: WishPart, following: WishPart, setting: Setting) -> bool:
    """As the first words of "motion in the garage while we are out" do."""
    is_an_order = any(each.is_a_deed or each.mark.levels for each in part.run)
    goes_on = following.joint and not following.follows_a_pause
    return bool(goes_on) and not is_an_order and is_a_bare_test(part.run, setting)


def _role(part: WishPart, before: WishPart | None, setting: Setting) -> Role:
    if not (run := without(part.run, "filler", "polite")) or has(run[:1], "looks"):
        return "remark"
    if not (rest := without(take_timing(run, setting, is_strict=False).rest, "filler")):
        return "time"
    if (
        setting.language == "en"
        and rest[0].words[0].text == "that"
        and not (before and before.role == "deed")
    ):
        return "remark"
    has_a_level = any(_is_a_level(rest, n) for n in range(len(rest)))
    is_switched = has(rest, "does") or (has_a_level and not _is_only_a_limit(rest, setting))
    if has(rest[:1], "orders", "says") or (
        has(rest, "modal") and (is_switched or has(rest, "orders", "tells"))
    ):
        return "deed"
    is_a_statement = has(rest[:1], "pronoun") or has(rest, "present", "past", "negates")
    is_a_statement |= (
        rest[0].words[0].text in _OPENING_A_STATEMENT
        and len(rest) > 2
        and not part.link
        and not has(rest, "again")
    )
    if has(rest, "tells"):
        return "remark" if has(rest[:1], "pronoun") and not has(part.run, "polite") else "deed"
    follows_a_deed = before is not None and before.role == "deed"
    if follows_a_deed and before and has(before.run, "reminds") and not has(rest[:1], "pronoun"):
        return "deed"
    if before and has(before.run, "tells") and part.link and person_called(rest[0], setting):
        # "Tell me and Kim it is time"
        return "deed"
    if before and has(before.run, "tells") and not part.link and not is_switched:
        # After a notice comes whom else to tell, or its words, and no list of devices.
        goes_on = person_called(rest[0], setting) or rest[0].words[0].is_quoted
        return "deed" if goes_on or not without(rest, "recipient", "phone") else "remark"
    is_listed = (
        follows_a_deed
        and (bool(part.link) or len(rest) <= _LONGEST_NAME or has(rest[:1], "but_for"))
        and not _is_a_signature(rest, part, setting)
    )
    return "deed" if not is_a_statement and (is_switched or is_listed) else "remark"


def _is_a_level(run: Sequence[Marked], position: int) -> bool:
    word = run[position].words[0]
    return has(run[position : position + 1], "percent", "look") or (
        word.number is not None and word.form == "digits"
    )


def _is_only_a_limit(run: Sequence[Marked], setting: Setting) -> bool:
    limits, rest = take_limits(pieces_in(run, setting))
    return bool(limits) and not has(run, "percent", "look") and all(p.words[0].form != "digits" for p in rest)


def _is_a_signature(run: Sequence[Marked], part: WishPart, setting: Setting) -> bool:
    """After a comma, words that name nothing here: "…, mate"."""
    return (
        not part.link
        and not has(run, "but_for", "recipient")
        and not sort_of(words_of(run), setting).names_something
    )


def has_an_order(run: Sequence[Marked]) -> bool:
    return has(run, "tells") or has(without(run, "filler", "polite")[:1], "orders")


def _is_a_bare_level(run: Sequence[Marked], setting: Setting) -> bool:
    """As in "…, and back to 20"."""
    level, rest = take_level(run, setting)
    return bool(level) and not without(rest, "again", "does")


def _opens_a_deed(part: WishPart, setting: Setting) -> bool:
    """After a condition and an "and"."""
    run = without(part.run, "filler")
    if (
        has(run[:1], "tells", "orders")
        or _is_a_bare_level(run, setting)
        or (has(run, "again", "modal") and not has(run[:2], "present"))
    ):
        return True
    rest = take_timing(run, setting, is_strict=False).rest
    is_switched = has(rest[:1], "particle") or (
        has(rest[-1:], "does") and (rest != run or not has(rest[-1:], "particle"))
    )
    return is_switched and not has(run, "present", "happens") and not has(rest[-1:], "orders")


def _without_trailing_deed(run: Run, setting: Setting) -> tuple[Run, Run]:
    """People leave out the comma in "when the TV comes on dim the lamp"."""
    for position in range(1, len(run)):
        mark, before = run[position].mark, without(run[:position], "still", "filler", "negates")[-1:]
        # "Open" is no order in "if it is open".
        is_a_state = (
            mark.does and has(before, "present", "participle", "happens") and setting.language == "en"
        )
        is_a_verb = (
            mark.orders and position < len(run) - 1 and not (is_a_state and not has(before, "finished"))
        )
        start = position
        has_an_object = sort_of(words_of(run[position:]), setting).names_something if mark.modal else False
        if mark.modal and setting.language == "en" and not mark.pronoun and not has_an_object:
            start = max(
                (n for n in range(1, position) if run[n].words[0].text in ("the", "all")), default=position
            )
        if (
            mark.tells
            or (mark.modal and mark.pronoun)
            or (
                (is_a_verb or mark.modal or (mark.polite and position < len(run) - 1))
                and is_whole(run[:start], setting)
            )
        ):
            return run[:start], run[start:]
    return run, ()


def is_whole(run: Run, setting: Setting) -> bool:
    has_a_limit = take_limits(pieces_in(run, setting))[0]
    says_state = sort_of(words_of(run), setting).says_state
    return bool(has_a_limit) or says_state or has(run, "present", "finished", "motion")


def _without_trailing_limit(part: WishPart, setting: Setting) -> list[WishPart]:
    """ "…, and off again below 60" has a condition without a "when"."""
    if part.role != "deed" or has(part.run, "tells"):
        return [part]
    for limit in take_limits(pieces_in(part.run, setting))[0]:
        position = max(n for n, each in enumerate(part.run) if each.place <= limit.piece.place)
        if part.run[position].is_a_deed or (limit.is_on_a_figure and limit.bounds.unit != MONEY):
            continue
        last = limit.piece.words[-1].place
        end = next((n for n, e in enumerate(part.run) if e.place > last and has([e], "again", "does")), None)
        if deed := (*part.run[:position], *(part.run[end:] if end else ())):
            return [replace(part, run=deed), WishPart(part.run[position:end], "test", "when")]
    return [part]


def is_a_bare_test(run: Run, setting: Setting) -> bool:
    # "Nobody in the hall for 5 minutes"
    is_empty = read(words_of(run[:1]), setting).sense.people == "none" and bool(
        first_amount_of_time(run, setting)
    )
    said = run[is_empty:]
    if has(said, "present", "past", "pronoun", "speaker", "purpose", "modal", "polite") or has_an_order(
        take_timing(run, setting, is_strict=False).rest
    ):
        return False
    return sort_of(words_of(run), setting).names_something and (is_empty or is_whole(run, setting))
