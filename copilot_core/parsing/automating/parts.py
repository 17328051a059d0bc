"""Cuts a wish into what is to be done and what sets that off, and leaves out what is only said around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from copilot_core.parsing.automating.marks import Marked, WishJoint, has, without, words_of
from copilot_core.parsing.automating.timing import amount_of_time, take_timing
from copilot_core.parsing.cues import pieces_of
from copilot_core.parsing.limits import take_limits
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.times import take_times

_FULL_STOP = re.compile(r"[?!;]|\.\s")
_RESTRICTING = ("joint", "but_for", "weekdays", "sun")

Role = Literal["deed", "test", "time", "remark"]


@dataclass(frozen=True)
class WishPart:
    run: tuple[Marked, ...]
    role: Role = "remark"
    # The word that opens it, and that which ties it to the part before.
    joint: WishJoint | None = None
    link: Literal["and", "or"] | None = None
    opener: Marked | None = None

    @property
    def place(self) -> int:
        return self.run[0].place


def sentences_of(run: Sequence[Marked], setting: Setting) -> list[list[WishPart]]:
    """One that only adds a condition belongs to the one before it."""
    sentences: list[list[Marked]] = []
    for each in run:
        is_new = not sentences or _FULL_STOP.search(each.words[0].lead)
        sentences += [[]] if is_new else []
        sentences[-1].append(each)
    found: list[list[WishPart]] = []
    for sentence in sentences:
        parts = _with_verb_last(list(_with_roles(_cut(sentence, setting), setting)), setting)
        roles = {part.role for part in parts}
        if found and "deed" not in roles and roles != {"remark"} and parts[0].role != "remark":
            found[-1] += parts
        else:
            found.append(parts)
    return found


def restricts(part: WishPart, setting: Setting) -> bool:
    """Whether a remark might narrow the wish, and so must not be passed over."""
    words = words_of(part.run)
    has_a_clock = take_times(words, setting.language)[0].has_clock
    return has(part.run[:1], *_RESTRICTING, "negates") or (
        has_a_clock and not has(part.run[:1], "purpose", "speaker")
    )


def _cut(sentence: Sequence[Marked], setting: Setting) -> list[WishPart]:
    words = words_of(sentence)
    limits, rest = take_limits(pieces_of(words, setting.language, setting.names))
    times = take_times([word for piece in rest for word in piece.words], setting.language)[0]
    # The "and" of "between 6 and 8" joins no clauses.
    bound = {word.place for word in (*times.words, *(w for each in limits for w in each.piece.words))}
    parts, current, is_why = list[WishPart](), WishPart(()), False
    for position, each in enumerate(sentence):
        mark, following = each.mark, sentence[position + 1 :]
        is_timed = mark.may_be_timed and (
            each.place in bound or has(following[:1], "sun") or amount_of_time(following, setting)
        )
        joint = None if is_timed or not following else mark.joint
        link = mark.link if not {each.place - 1, each.place, each.place + 1} <= bound else None
        has_a_pause = each.words[0].follows_a_pause
        is_why = mark.purpose or (is_why and not has_a_pause)
        if is_why and not mark.purpose:
            joint, link = None, None
        if current.run and (joint or link or mark.then or mark.purpose or has_a_pause):
            parts.append(current)
            current = WishPart(())
        if joint:
            current = replace(current, joint=joint, opener=each)
        elif link:
            current = replace(current, link=link, opener=each)
        elif not mark.then:
            current = replace(current, run=(*current.run, each))
    return [*parts, current] if current.run else parts


def _with_roles(parts: Sequence[WishPart], setting: Setting) -> Iterator[WishPart]:
    before: WishPart | None = None
    for part in parts:
        if part.joint or (
            part.link and before and before.role == "test" and not _opens_a_deed(part, setting)
        ):
            joint = part.joint or (before.joint if before else None)
            test, deed = _without_trailing_deed(part.run, setting)
            own = [
                replace(part, run=test, role="test", joint=joint),
                *([WishPart(deed, "deed")] if deed else []),
            ]
        else:
            own = [replace(part, role=_role(part, before, setting))]
        yield from own
        before = own[-1] if own[-1].role != "time" else before


def _role(part: WishPart, before: WishPart | None, setting: Setting) -> Role:
    run = without(part.run, "filler", "polite")
    if not run or has(run[:1], "purpose"):
        return "remark"
    if not take_timing(run, setting, is_strict=False).rest:
        return "time"
    is_a_statement = has(run[:1], "speaker") or has(run, "present", "past")
    if has(run, "tells", "modal") or has(part.run, "polite") or has(run[:1], "orders"):
        return "deed"
    # "Turn off the lamp and the TV" has one verb for both, and a reminder's text may have none of ours.
    follows_a_deed = bool(before and before.role == "deed" and (part.link or has(before.run, "reminds")))
    is_listed = bool(before and before.role == "deed") and sort_of(words_of(run), setting).names_something
    is_terse = any(each.is_a_deed or each.mark.levels for each in run) or has(run[:1], "but_for")
    return (
        "deed"
        if has(run[:1], "says") or (not is_a_statement and (is_terse or follows_a_deed or is_listed))
        else "remark"
    )


def _opens_a_deed(part: WishPart, setting: Setting) -> bool:
    """After a condition and an "and"."""
    run = without(part.run, "filler")
    if has(run, "tells", "modal", "again", "polite") or has(run[:1], "orders", "particle"):
        return not has(run, "present") or has(run[:1], "tells", "orders")
    rest = take_timing(run, setting, is_strict=False).rest
    return (
        not has(run, "present")
        and has(rest[-1:], "does")
        and (rest != run or not rest[1:] or not rest[-1].mark.particle)
    )


def _without_trailing_deed(
    run: tuple[Marked, ...], setting: Setting
) -> tuple[tuple[Marked, ...], tuple[Marked, ...]]:
    """People leave out the comma in "when the TV comes on dim the lamp"."""
    starts = []
    for position, each in enumerate(run):
        mark, before = each.mark, without(run[:position], "still", "filler", "negates")[-1:]
        # "Open" is no order in "if it is open".
        is_a_state = (
            mark.does and has(before, "present", "participle", "happens") and not has(before, "finished")
        )
        is_a_verb = mark.orders and position < len(run) - 1 and (setting.language == "de" or not is_a_state)
        if position and (mark.tells or mark.polite or is_a_verb):
            starts.append(position)
        elif position and mark.modal:
            articles = [n for n in range(1, position) if run[n].words[0].text in ("the", "all")]
            starts.append(articles[-1] if articles and setting.language == "en" else position)
    for position in starts:
        words = words_of(run[:position])
        has_a_limit = take_limits(pieces_of(words, setting.language, setting.names))[0]
        is_whole = sort_of(words, setting).says_state or has(run[:position], "present", "finished")
        if has_a_limit or is_whole or run[position].mark.tells:
            return run[:position], run[position:]
    return run, ()


def _with_verb_last(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """For "bei Bewegung das Licht einschalten", where only an article shows where the order begins."""
    if (
        not parts
        or any(part.role == "deed" for part in parts)
        or not has((run := parts[-1].run)[-1:], "does")
    ):
        return parts
    cues = [pieces_of(each.words, setting.language, setting.names)[0].cue for each in run]
    for position in range(1, len(run) - 1) if parts[-1].role == "test" else ():
        is_an_object = (cues[position].article or cues[position].of_set) and not cues[
            position - 1
        ].preposition
        if is_an_object or has(run[position - 1 : position], "present"):
            return [*parts[:-1], replace(parts[-1], run=run[:position]), WishPart(run[position:], "deed")]
    return parts
