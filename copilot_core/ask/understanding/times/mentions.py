"""Finds what a question says about time, and takes those words out of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copilot_core.ask.understanding.times.clock_words import ClockFinder
from copilot_core.ask.understanding.times.cursor import TimeMention, UnclearTimeError
from copilot_core.ask.understanding.times.date_words import DateFinder
from copilot_core.ask.understanding.times.dates import has_date
from copilot_core.ask.understanding.times.month_parts import MonthPartFinder
from copilot_core.ask.understanding.times.single_words import WordFinder
from copilot_core.ask.understanding.words import Word, at

_FINDERS = (MonthPartFinder, DateFinder, ClockFinder, WordFinder)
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
        lead = _lead(_with_a_nights_link(rest, mentions))
        link = next(filter(None, map(_link, lead)), None)
        place = (words, position, language, link, mentions)
        if not (found := next(filter(None, (finder(*place).find() for finder in _FINDERS)), None)):
            rest.append(words[position])
            position += 1
            continue
        size, fields = found
        if mentions and at(rest, len(rest) - len(lead) - 1).has("negation") and "part" in fields:
            # "Yesterday, but not in the morning"
            raise UnclearTimeError(words[position].shown)
        before = at(rest, len(rest) - len(lead) - 1)
        # A meter's reading for a period is that at its end.
        is_closing_reading = before.has("end_of") and any(word.has("meter_level") for word in words)
        if before.has("part_of") and not link and not is_closing_reading:
            # "At the end of March"
            raise UnclearTimeError(f"{before.shown} {words[position].shown}")
        if "part" in fields and at(rest, len(rest) - 1).has("whole"):
            rest[-1] = replace(rest[-1], text="", tags={"throughout": ""})
        # "On" and "at" go with the time that follows, and so does everything from a link on.
        gone = lead if link else _prepositions(lead, fields)
        del rest[len(rest) - len(gone) :]
        taken += [*gone, *words[position : position + size]]
        position += size
        _add(mentions, link, fields)
    _date_overnight(mentions)
    return mentions, rest, " ".join(word.shown for word in taken)


def _date_overnight(mentions: Sequence[TimeMention]) -> None:
    """With no date of its own, "overnight" is last night."""
    if not any(has_date(each.fields) or "weekdays" in each.fields for each in mentions):
        for fields in (each.fields for each in mentions if "overnight" in each.fields):
            del fields["loose"]
            fields["counted"] = ("day", -1)


def _with_a_nights_link(before: list[Word], mentions: Sequence[TimeMention]) -> list[Word]:
    """The "auf" of "in der Nacht von Samstag auf Sonntag" is a "bis"."""
    if not any(each.fields.get("part") == "night" for each in mentions) or mentions[-1].link != "from":
        return before
    return [replace(word, tags={"link": "to"}) if word.has("into") else word for word in before]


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
