"""Tells which parts of a wish say what is to be done, which say when, and which are only said around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from copilot_core.parsing.automating.cutting import Role, WishPart, cut_sentences
from copilot_core.parsing.automating.marks import Marked, has, without, words_of
from copilot_core.parsing.automating.notices import person_called
from copilot_core.parsing.automating.timing import take_timing
from copilot_core.parsing.cues import Piece, pieces_of
from copilot_core.parsing.limits import MONEY, take_limits
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import sort_of

# Without a verb, so many words after a comma are one more name of a list.
_LONGEST_NAME = 4
_Run = tuple[Marked, ...]


def sentences_of(run: Sequence[Marked], setting: Setting) -> list[list[WishPart]]:
    """One that only adds a condition, or says what to do then, belongs to the one before it."""
    found: list[list[WishPart]] = []
    for cut in cut_sentences(run, setting):
        parts = _with_recipients_joined(
            _with_verb_last(list(_with_roles(_with_wanting_joined(cut), setting)), setting), setting
        )
        roles, follows = {part.role for part in parts}, parts[0].opener and parts[0].opener.mark.then
        if found and (follows or ("deed" not in roles and parts[0].role != "remark")):
            found[-1] += parts
        else:
            found.append(parts)
    return [_with_bare_trigger(parts, setting) for parts in found]


def _with_wanting_joined(parts: list[WishPart]) -> list[WishPart]:
    """As in "ich möchte, dass …"."""
    for position, (part, following) in enumerate(pairwise(parts)):
        if (
            has(part.run, "modal")
            and not without(part.run, "modal", "filler")
            and has(following.run[:1], "says")
        ):
            return [
                *parts[:position],
                replace(part, run=(*part.run, *following.run[1:])),
                *parts[position + 2 :],
            ]
    return parts


def _with_roles(parts: Sequence[WishPart], setting: Setting) -> Iterator[WishPart]:
    before: WishPart | None = None
    for part in parts:
        goes_on = before and part.link and before.role == "test" and not _opens_a_deed(part, setting)
        # In "it is cold when I get up" the condition belongs to the remark.
        is_remarked = (
            before
            and before.role == "remark"
            and without(before.run, "filler", "polite")
            and not part.follows_a_pause
        )
        if part.role == "remark" or (
            is_remarked and (part.joint or part.link) and not _has_an_order(part.run)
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
        else:
            own = [replace(part, role=_role(part, before, setting))]
        own[-1:] = _without_trailing_limit(own[-1], setting)
        yield from own
        before = own[-1] if own[-1].role != "time" else before


def _role(part: WishPart, before: WishPart | None, setting: Setting) -> Role:
    if not (run := without(part.run, "filler", "polite")) or has(run[:1], "looks"):
        return "remark"
    if not (rest := without(take_timing(run, setting, is_strict=False).rest, "filler")):
        return "time"
    is_switched = has(rest, "does") or any(_is_a_level(rest, n) for n in range(len(rest)))
    if has(rest[:1], "orders", "says") or (
        has(rest, "modal") and (is_switched or has(rest, "orders", "tells"))
    ):
        return "deed"
    is_a_statement = has(rest[:1], "pronoun") or has(rest, "present", "past", "negates")
    if has(rest, "tells"):
        return "remark" if has(rest[:1], "pronoun") and not has(part.run, "polite") else "deed"
    follows_a_deed = before is not None and before.role == "deed"
    if follows_a_deed and before and has(before.run, "reminds") and not has(rest[:1], "pronoun"):
        return "deed"
    is_listed = (
        follows_a_deed
        and (bool(part.link) or len(rest) <= _LONGEST_NAME)
        and not _is_a_signature(rest, part, setting)
    )
    return "deed" if not is_a_statement and (is_switched or is_listed) else "remark"


def _is_a_level(run: Sequence[Marked], position: int) -> bool:
    word = run[position].words[0]
    return has(run[position : position + 1], "percent", "look") or (
        word.number is not None and word.form == "digits"
    )


def _is_a_signature(run: Sequence[Marked], part: WishPart, setting: Setting) -> bool:
    """After a comma, words that name nothing here: "…, mate"."""
    return (
        not part.link
        and not has(run, "but_for", "recipient")
        and not sort_of(words_of(run), setting).names_something
    )


def _has_an_order(run: Sequence[Marked]) -> bool:
    return has(run, "tells") or has(without(run, "filler", "polite")[:1], "orders")


def _opens_a_deed(part: WishPart, setting: Setting) -> bool:
    """After a condition and an "and"."""
    run = without(part.run, "filler")
    if has(run[:1], "tells", "orders") or has(run, "again", "modal"):
        return True
    rest = take_timing(run, setting, is_strict=False).rest
    is_switched = has(rest[:1], "particle") or (
        has(rest[-1:], "does") and (rest != run or not has(rest[-1:], "particle"))
    )
    return is_switched and not has(run, "present", "happens") and not has(rest[-1:], "orders")


def _without_trailing_deed(run: _Run, setting: Setting) -> tuple[_Run, _Run]:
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
                and _is_whole(run[:start], setting)
            )
        ):
            return run[:start], run[start:]
    return run, ()


def _is_whole(run: _Run, setting: Setting) -> bool:
    has_a_limit = take_limits(_pieces(run, setting))[0]
    says_state = sort_of(words_of(run), setting).says_state
    return bool(has_a_limit) or says_state or has(run, "present", "finished", "motion")


def _without_trailing_limit(part: WishPart, setting: Setting) -> list[WishPart]:
    """ "…, and off again below 60" has a condition without a "when"."""
    if part.role != "deed" or has(part.run, "tells"):
        return [part]
    for limit in take_limits(_pieces(part.run, setting))[0]:
        position = max(n for n, each in enumerate(part.run) if each.place <= limit.piece.place)
        if part.run[position].is_a_deed or (limit.is_on_a_figure and limit.bounds.unit != MONEY):
            continue
        last = limit.piece.words[-1].place
        end = next((n for n, e in enumerate(part.run) if e.place > last and has([e], "again", "does")), None)
        if deed := (*part.run[:position], *(part.run[end:] if end else ())):
            return [replace(part, run=deed), WishPart(part.run[position:end], "test", "when")]
    return [part]


def _with_verb_last(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """For "bei Bewegung das Licht einschalten", where only a noun shows where the order begins."""
    if any(part.role == "deed" and has(part.run, "does", "tells", "orders") for part in parts):
        return parts
    for number, part in enumerate(parts):
        run = part.run if part.role == "test" and has(part.run[-1:], "does") else ()
        cues = [pieces_of(each.words, setting.language, setting.names)[0].cue for each in run]
        for position in range(1, len(run) - 1):
            is_an_object = (cues[position].article or cues[position].of_set) and not cues[
                position - 1
            ].preposition
            is_next = is_an_object or has(run[position - 1 : position], "present", "happens")
            if is_next and _is_whole(run[:position], setting):
                halves = [replace(part, run=run[:position]), WishPart(run[position:], "deed")]
                return [*parts[:number], *halves, *parts[number + 1 :]]
    return parts


def _with_recipients_joined(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """In "let Kim and me know" the notice has its verb last."""
    for position, (part, following) in enumerate(pairwise(parts)):
        people = without(part.run, "orders", "modal", "filler", "polite", "recipient")
        is_of_people = all(person_called(each, setting) for each in people) and not has(
            part.run, "does", "tells"
        )
        if part.role != "test" and is_of_people and following.link and has(following.run, "tells"):
            whole = replace(part, run=(*part.run, *following.run), role="deed")
            return [*parts[:position], whole, *parts[position + 2 :]]
    return parts


def _with_bare_trigger(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """In "battery under 15%, tell me" and "dryer done? Then tell me" the condition has no "when"."""
    told = [n for n, part in enumerate(parts) if part.role == "deed" and _has_an_order(part.run)]
    if not told or any(part.joint == "when" for part in parts):
        return parts
    first, deed = told[0], parts[told[0]]
    cut = next((n for n, each in enumerate(deed.run) if each.mark.tells), 0)
    if cut and _is_a_bare_test(deed.run[:cut], setting):
        halves = [WishPart(deed.run[:cut], "test", "when"), WishPart(deed.run[cut:], "deed")]
        return [*parts[:first], *halves, *parts[first + 1 :]]
    before = parts[first - 1]
    is_answered = before.run[0].words[0].is_asked and not (deed.opener and deed.opener.mark.then)
    has_a_moment = any(take_timing(part.run, setting, is_strict=False).has_moment for part in parts)
    if first and not (deed.link or is_answered or has_a_moment) and _is_a_bare_test(before.run, setting):
        return [*parts[: first - 1], replace(before, role="test", joint="when"), *parts[first:]]
    return parts


def _is_a_bare_test(run: _Run, setting: Setting) -> bool:
    is_a_statement = has(run, "present", "past", "pronoun", "speaker", "purpose", "modal", "polite") or has(
        run[:1], "orders"
    )
    glance = sort_of(words_of(run), setting)
    return not is_a_statement and glance.names_something and _is_whole(run, setting)


def _pieces(run: Sequence[Marked], setting: Setting) -> list[Piece]:
    return pieces_of(words_of(run), setting.language, setting.names)
