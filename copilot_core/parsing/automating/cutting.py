"""Cuts a wish into its parts: at pauses, at the words that join clauses, and where a remark begins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from copilot_core.parsing.automating.marks import (
    NO_MARK,
    Marked,
    WishJoint,
    has,
    pieces_in,
    without,
)
from copilot_core.parsing.automating.timing import amount_of_time
from copilot_core.parsing.limits import take_limits
from copilot_core.parsing.question import Setting
from copilot_core.parsing.times import take_times
from copilot_core.parsing.times.vocabulary import terms_of

FULL_STOP = re.compile(r"[?!;]|\.\s")
# A pronoun so far into a clause begins another one.
_SHORTEST_CLAUSE = 3
_LEADING_ON = ("modal", "orders", "says", "tells", "present", "polite", "recipient")

Role = Literal["deed", "test", "time", "remark"]


@dataclass(frozen=True)
class WishPart:
    run: tuple[Marked, ...] = ()
    # None until it is known.
    role: Role | None = None
    joint: WishJoint | None = None
    link: Literal["and", "or"] | None = None
    # The word that opens it, or ties it to the part before.
    opener: Marked | None = None
    follows_a_pause: bool = False
    # It is of a sentence that only adds to the one before.
    is_added: bool = False

    @property
    def place(self) -> int:
        return self.run[0].place


def cut_sentences(run: Sequence[Marked], setting: Setting) -> list[list[WishPart]]:
    sentences: list[list[Marked]] = []
    for before, each in zip([None, *run], run, strict=False):
        is_new = not before or (FULL_STOP.search(each.words[0].lead) and not each.words[0].is_quoted)
        sentences += [[]] if is_new else []
        sentences[-1].append(each)
    return [parts for sentence in sentences if (parts := _cut(sentence, setting))]


def _cut(sentence: Sequence[Marked], setting: Setting) -> list[WishPart]:
    bound, parts, current = _bound_places(sentence, setting), list[WishPart](), WishPart()
    for position, each in enumerate(sentence):
        mark, following = each.mark, sentence[position + 1 :]
        has_a_pause = each.words[0].follows_a_pause and not each.words[0].is_quoted
        # The comma of "Mondays, Wednesdays and Fridays" is none.
        has_a_pause &= not {each.place - 1, each.place} <= bound or not is_a_weekday(each, setting)
        is_aside = current.role == "remark" and not has_a_pause
        joint = None if is_aside else _joint(each, current, following, bound, setting)
        # The "and" of "between 6 and 8" joins no clauses.
        link = None if is_aside or {each.place - 1, each.place, each.place + 1} <= bound else mark.link
        is_therefore = mark.therefore and _opens_a_wish(following, [*parts, current])
        is_remark = (
            not is_therefore and not is_aside and (mark.purpose or _begins_a_remark(each, current, setting))
        )
        is_request = mark.polite and not mark.filler and bool(without(current.run, "filler"))
        if is_therefore:
            # All before it only says why.
            parts = [replace(part, role="remark") for part in (*parts, current) if part.run]
            current = WishPart()
            continue
        if current.run and (joint or link or mark.then or has_a_pause or is_remark or is_request):
            parts.append(current)
            current = WishPart(follows_a_pause=has_a_pause)
        if joint or link or (mark.then and not is_aside):
            current = replace(current, joint=joint or current.joint, link=link or current.link, opener=each)
        else:
            current = replace(current, run=(*current.run, each), role="remark" if is_remark else current.role)
    return [*parts, current] if current.run else parts


def _bound_places(sentence: Sequence[Marked], setting: Setting) -> set[int]:
    """Those of the words of its times and its limits."""
    limits, rest = take_limits(pieces_in(sentence, setting))
    times, _ = take_times([word for piece in rest for word in piece.words], setting.language)
    return {word.place for word in (*times.words, *(w for each in limits for w in each.piece.words))}


def is_a_weekday(each: Marked, setting: Setting) -> bool:
    means = terms_of(each.words, setting.language)[0].means
    return bool(means.weekdays) or means.weekday is not None


def _joint(
    each: Marked, current: WishPart, following: Sequence[Marked], bound: set[int], setting: Setting
) -> WishJoint | None:
    mark = each.mark
    if not following or (mark.joint and mark.negates and current.joint):
        return None
    if mark.negates and not current.joint and any(amount_of_time(current.run[n:], setting) for n in (-2, -1)):
        # "Off after 20 minutes no movement"
        return "when"
    is_timed = (
        each.place in bound or has(following[:1], "sun", "weekdays") or amount_of_time(following, setting)
    )
    return None if mark.may_be_timed and is_timed else mark.joint


def _opens_a_wish(following: Sequence[Marked], before: Sequence[WishPart]) -> bool:
    """After "so", which elsewhere says what a wish is for."""
    has_wished = any(
        has(part.run, "tells") or has(without(part.run, "filler", "polite")[:1], "orders") for part in before
    )
    opening = without(following, "filler")[:1]
    return has(opening, "orders", "tells", "modal", "polite", "joint") or (
        not has_wished
        and not has(opening, "speaker")
        and not any(part.joint for part in before)
        and any(each.is_a_deed for each in following)
    )


def _begins_a_remark(each: Marked, current: WishPart, setting: Setting) -> bool:
    """As in "…, I always forget", without the comma. A German order ends with its verb."""
    last = current.run[-1].mark if current.run[1:] else NO_MARK
    is_over = setting.language == "de" and last.does and not (last.particle or last.orders or last.present)
    if is_over and each.words[0].text in ("das", "die", "der", "es") and not has(current.run, "says"):
        return len(current.run) > _SHORTEST_CLAUSE
    if not each.mark.pronoun or each.mark.modal or has(current.run, "says", "reminds", "speaks"):
        return False
    return len(without(current.run, "filler")) >= _SHORTEST_CLAUSE and not has(current.run[-1:], *_LEADING_ON)
