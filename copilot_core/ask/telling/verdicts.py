"""Yes or no, and whether missing data could overturn it."""

from collections.abc import Sequence
from typing import NamedTuple

from copilot_core.ask.telling.teller import WHOLE_SHARE, Teller
from copilot_core.figures.result import Contrast, Figure, Group
from copilot_core.parsing.question import Verdict
from copilot_core.times import SECOND

# More data can only make these greater.
_GROWING = ("count", "duration", "longest", "amount", "cost", "maximum")
_MOSTLY_KNOWN = 0.9


class Judged(NamedTuple):
    is_so: bool
    is_sure: bool


def worded(teller: Teller, judged: Judged) -> str:
    return teller.say(f"verdict.{'' if judged.is_sure else 'unsure_'}{'yes' if judged.is_so else 'no'}")


def verdict_of(teller: Teller) -> Verdict | None:
    return teller.question.verdict if teller.question else None


def on_figure(teller: Teller, figure: Figure) -> str:
    """Empty unless it was asked for."""
    verdict, measure, value = verdict_of(teller), teller.query.measure, figure.value
    is_whole = teller.is_complete(figure)
    if not (teller.question and verdict):
        return ""
    if verdict == "within":
        if not teller.question.bounds or isinstance(value, str) or value is None:
            return ""
        above, below = teller.in_unit(teller.question.bounds)
        is_high, is_low = above is None or value > above, below is None or value < below
        is_settled = teller.query.across is None and (
            (measure in _GROWING and (not is_low or (is_high and below is None)))
            or (measure == "minimum" and (not is_high or (is_low and above is None)))
        )
        return worded(teller, Judged(is_high and is_low, is_whole or is_settled))
    if verdict in ("more", "less"):
        if measure != "change" or isinstance(value, str) or value is None:
            return ""
        return worded(teller, Judged(value > 0 if verdict == "more" else value < 0, True))
    if measure == "state" and figure.holds is None:
        return ""
    happened = bool(
        figure.holds if measure == "state" else figure.at if measure in ("first", "last") else value
    )
    if verdict == "all" and happened and measure in ("duration", "share"):
        if is_partial(teller):
            return teller.say("verdict.partly")
        return worded(teller, Judged(True, is_whole))
    # What was not so for a moment was not so throughout, whatever the gaps hold.
    return worded(teller, Judged(happened != (verdict == "none"), happened or is_whole or verdict == "all"))


def is_partial(teller: Teller) -> bool:
    """Whether the state was ever seen not to hold."""
    share = teller.further(measure="share").found.value
    return isinstance(share, float | int) and share < WHOLE_SHARE


def on_contrast(teller: Teller, contrast: Contrast, way: str) -> str:
    """What is missing of the smaller side might close the gap."""
    if not contrast.values or verdict_of(teller) not in ("more", "less"):
        return ""
    (low, high), measure = sorted(contrast.values), teller.query.measure
    smaller = (contrast.other if way == "more" else teller.found).overall
    if contrast.basis == "per_day" or teller.is_complete(smaller):
        is_sure = True
    elif measure == "duration":
        is_sure = low + smaller.missing / SECOND < high
    elif measure in _GROWING:
        is_sure = low < high * smaller.coverage
    else:
        is_sure = smaller.coverage >= _MOSTLY_KNOWN
    return worded(teller, Judged(way == verdict_of(teller), is_sure))


def on_groups(teller: Teller, count: int, others: Sequence[Group], unknown: int) -> str:
    """`count` groups are so, and the `others` not."""
    verdict, sure = verdict_of(teller), [each for each in others if not teller.has_gap(each.figure)]
    if verdict == "all":
        return worded(teller, Judged(not others, bool(sure) or not (others or unknown)))
    if verdict in ("any", "none"):
        is_sure = bool(count) or (len(sure) == len(others) and not unknown)
        return worded(teller, Judged(bool(count) == (verdict == "any"), is_sure))
    return on_figure(
        teller, Figure(count, asked=teller.found.overall.asked, missing=teller.found.overall.missing)
    )
