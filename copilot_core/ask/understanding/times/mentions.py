"""Finds what a question says about time, and takes those words out of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copilot_core.ask.understanding.times.clock_words import ClockFinder
from copilot_core.ask.understanding.times.cursor import TimeMention, UnclearTimeError
from copilot_core.ask.understanding.times.date_words import DateFinder
from copilot_core.ask.understanding.times.single_words import WordFinder
from copilot_core.ask.understanding.words import Word, at

_GLUE = ("article", "preposition", "at", "filler", "asks", "past", "pronoun", "weak")
# A further date of the same kind starts another mention.
_SLOTS = {"counted": "days", "rolling": "days", "preceding": "days", "week": "days", "bare": "clock"}


def take_times(words: Sequence[Word], language: str) -> tuple[list[TimeMention], list[Word], str]:
    """The mentions, the other words, and the words that were taken."""
    mentions: list[TimeMention] = []
    rest: list[Word] = []
    taken: list[Word] = []
    position = 0
    while position < len(words):
        lead = _lead(rest)
        link = next(filter(None, map(_link, lead)), None)
        place = (words, position, language, link, mentions)
        if not (
            found := DateFinder(*place).find() or ClockFinder(*place).find() or WordFinder(*place).find()
        ):
            rest.append(words[position])
            position += 1
            continue
        size, fields = found
        if mentions and at(rest, len(rest) - len(lead) - 1).has("negation") and "part" in fields:
            # "Yesterday, but not in the morning"
            raise UnclearTimeError(words[position].shown)
        if at(rest, len(rest) - len(lead) - 1).has("part_of") and not link:
            # "At the end of March"
            raise UnclearTimeError(f"{rest[-len(lead) - 1].shown} {words[position].shown}")
        if "part" in fields and at(rest, len(rest) - 1).has("whole"):
            rest[-1] = replace(rest[-1], text="", tags={"throughout": ""})
        # "On" and "at" go with the time that follows, and so does everything from a link on.
        gone = lead if link else _prepositions(lead, fields)
        del rest[len(rest) - len(gone) :]
        taken += [*gone, *words[position : position + size]]
        position += size
        _add(mentions, link, fields)
    return mentions, rest, " ".join(word.shown for word in taken)


def _link(word: Word) -> str | None:
    if word.has("amends"):
        return "instead"
    return "than" if word.has("than") else "or" if word.has("or") else word.tags.get("link")


def _lead(before: Sequence[Word]) -> list[Word]:
    """The small words that lead up to here, from the nearest link on."""
    lead: list[Word] = []
    for word in reversed(before):
        if _link(word):
            return [word, *lead]
        if not word.has(*_GLUE):
            break
        lead.insert(0, word)
    return lead


def _prepositions(lead: Sequence[Word], fields: dict[str, Any]) -> list[Word]:
    articles = [word for word in lead[-1:] if word.has("article")]
    before = at(lead, len(lead) - len(articles) - 1)
    # In "on yesterday" and "an gestern" the small word is a state.
    takes_on = before.text == "on" and fields.keys() & {"weekday", "weekdays", "day_of_month"}
    is_taken = before.has("preposition", "at") and (takes_on or not before.has("state"))
    return [before, *articles] if is_taken else articles


def _add(mentions: list[TimeMention], link: str | None, fields: dict[str, Any]) -> None:
    def slots(names: dict[str, Any]) -> set[str]:
        return {_SLOTS.get(name, name) for name in names}

    last = mentions[-1].fields if mentions else {}
    if not link and last.get("counted") == ("day", 0) and fields.get("counted", ("day",))[0] == "week":
        # "Heute vor einer Woche", and below "a week ago today"
        last["counted"] = ("day", 7 * fields["counted"][1])
    elif not link and fields.get("counted") == ("day", 0) and last.get("counted", ("day",))[0] == "week":
        last["counted"] = ("day", 7 * last["counted"][1])
    elif link or not mentions or slots(last) & slots(fields):
        mentions.append(TimeMention(link, fields))
    else:
        last.update(fields)
