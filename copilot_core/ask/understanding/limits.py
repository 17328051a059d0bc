"""Makes one word of "above 25 degrees", and tells it from "more than last week"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from copilot_core.ask.understanding.words import Word, at


def with_limits(words: Sequence[Word]) -> Iterator[Word]:
    position = 0
    while position < len(words):
        word = words[position]
        side = next((side for side in ("above", "below") if word.has(side)), None)
        size, found = _limit(words, position, side) if side and not word.tags[side] else (1, [word])
        yield from found
        position += size


def _limit(words: Sequence[Word], position: int, side: str) -> tuple[int, list[Word]]:
    word, is_negative = words[position], at(words, position + 1).has("minus")
    end = position + 2 + is_negative
    number, units = at(words, end - 1), list[Word]()
    while at(words, end + len(units)).has("measure_unit"):
        units.append(words[end + len(units)])
    tags = {name: value for each in (word, *units) for name, value in each.tags.items() if name == "kind"}
    if number.has("number") and not at(words, end).has("unit", "count", "month", "o_clock", "half_day"):
        tags |= {side: "-" * is_negative + number.tags["number"].lstrip("-" * is_negative)}
        tags["limit_unit"] = max((each.tags["measure_unit"] for each in units), default="")
        return end - position + len(units), [replace(word, shown=f"{word.shown} {number.shown}", tags=tags)]
    if " " in word.text and not number.has("number"):
        comparative = {"more" if side == "above" else "less": "", **tags}
        return 1, [replace(word, tags=comparative), replace(word, text="", tags={"than": ""})]
    rest = {name: value for name, value in word.tags.items() if name != side}
    return 1, [replace(word, tags=rest or {"unsupported": ""})]
