"""Reads "don't let the iron stay on for more than an hour" as the order that it is."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.language.wording import Wording
from copilot_core.parsing.automating.marks import has, marked, without, words_of
from copilot_core.parsing.automating.timing import first_amount_of_time
from copilot_core.parsing.question import Setting
from copilot_core.parsing.words import Word, cut

_NO_PART_OF_A_NAME = (
    "forbids",
    "lasting",
    "present",
    "filler",
    "says",
    "does",
    "happens",
    "negates",
    "orders",
)


def with_limit_as_order(words: Sequence[Word], setting: Setting) -> list[Word]:
    run = marked(words, setting.language)
    if not has(run, "forbids"):
        return list(words)
    last = max(each.place for each in run if each.mark.forbids)
    first = max((w.place for w in words[: last + 1] if w.follows_a_pause), default=0)
    # The comma of "ich will nicht, dass …" ends nothing.
    ends = (e.place for e in run if e.place > last and e.words[0].follows_a_pause and not e.mark.says)
    end = next(ends, len(words))
    own = [each for each in run if first <= each.place < end]
    amount = first_amount_of_time(own, setting)
    if not amount or {each.mark.does for each in own} - {None} != {"on"} or words[first].is_asked:
        return list(words)
    name = [word for word in words_of(without(own, *_NO_PART_OF_A_NAME)) if word not in amount[1]]
    opening, between = (cut(Wording(setting.language).say(f"wish.{key}")) for key in ("off", "after"))
    order = [replace(word, lead=" ") for word in (*opening, *name, *between, *amount[1])]
    return [*words[:first], replace(order[0], lead=words[first].lead), *order[1:], *words[end:]]
