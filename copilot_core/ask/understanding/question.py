"""A question taken apart into its clauses and periods."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from copilot_core.ask.understanding.asides import Remarks, take_asides
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention, read_mention
from copilot_core.ask.understanding.names import Names
from copilot_core.ask.understanding.period import Calendar, Period
from copilot_core.ask.understanding.periods import has_date, read_periods
from copilot_core.ask.understanding.time_words import UnclearTimeError, take_times
from copilot_core.ask.understanding.words import Word, at, read_words
from copilot_core.rag.reading import place_in

_ASKING = ("what", "which", "where", "how_much", "how_many", "list", "asks", *MEASURE_TAGS)
_PRESENCE = frozenset({"home", "away"})
# Left over once times and clauses are read, these would change the answer.
_WEIGHTY = (
    *("unsupported", "time", "iso_date", "dotted_date", "slashed_date", "before_last", "twice_earlier"),
    *("start_of", "calendar_week", "minutes", "ago_ahead"),
)
_WEIGHTY_LINKS = ("since", "between", "after", "before")
_NOBODY_HOME = Mention({"people": "none"}, state="home")
# "Kitchen light off" is an order, and "front door open" a question.
_LONGEST_PARTICLE = 3


@dataclass(frozen=True)
class Question:
    text: str
    language: str
    subject: Mention
    # The thing that it is compared with, and what must hold meanwhile.
    rival: Mention | None = None
    condition: Mention | None = None
    periods: tuple[Period, ...] = ()
    # Words that matter, and that we could not place.
    unplaced: tuple[str, ...] = ()
    corrections: tuple[tuple[str, str], ...] = ()
    # Remarks around the question that we passed over.
    asides: tuple[str, ...] = ()
    is_order: bool = False
    continues: bool = False

    def following(self, earlier: "Question", names: Names) -> "Question":
        """As a follow-up: "and yesterday?"."""
        _, places = place_in(
            [part.token for part in (*self.subject.parts, *earlier.subject.parts)], names.view
        )
        keeps_things = not self.subject.names_something
        return replace(
            self,
            subject=self.subject.completed_by(earlier.subject, places),
            rival=self.rival or (earlier.rival if keeps_things else None),
            condition=self.condition or earlier.condition,
            periods=self.periods or (() if self.subject.has("now", "first", "last") else earlier.periods),
        )

    @property
    def leans_on_the_last(self) -> bool:
        subject = self.subject
        if self.is_order or subject.has("checkup", "document", "mood", "things"):
            return False
        if not subject.names_something:
            return bool(
                self.periods or subject.has(*MEASURE_TAGS, "now") or subject.says_state or self.condition
            )
        return self.continues and not subject.has(*MEASURE_TAGS, "asks")


def read_question(text: str, language: str, names: Names, calendar: Calendar) -> Question:
    said, remarks = take_asides(read_words(text, language, names), names)
    corrections = tuple(dict.fromkeys(word.corrected for word in said if word.corrected))
    said = [word for word in said if word.tags.keys() != {"courtesy"}]
    words, periods, unplaced = _take_periods(list(_with_limits(said)), remarks, language, calendar)
    words, condition = _take_condition(words)
    subject, rival = _sides(words, names)
    unplaced += [word.shown for word in words if _is_weighty(word, subject, has_rival=rival is not None)]
    return Question(
        text,
        language,
        subject,
        rival,
        condition,
        tuple(periods),
        tuple(unplaced),
        corrections,
        remarks.strange,
        is_order=_is_order(text, said, subject, has_period=bool(periods)),
        continues=at(said, 0).has("continues"),
    )


def _take_periods(
    words: list[Word], remarks: Remarks, language: str, calendar: Calendar
) -> tuple[list[Word], list[Period], list[str]]:
    """The other words, the periods, and the words of a time that makes no sense."""
    shown = ""
    try:
        times, words, shown = take_times(words, language)
        is_past = any(word.has("past", "then") for word in words) or not any(
            word.has("ongoing") for word in words
        )
        is_open = any(word.has("last", "ever", "now") for word in words) and not any(
            w.has("then") for w in words
        )
        if is_past and not is_open and not any(has_date(time.fields) for time in times):
            # "I was ill on Monday, how warm was it?"
            times = [*take_times(remarks.words, language)[0], *times]
        return words, read_periods(times, calendar, compares=any(word.has("compare") for word in words)), []
    except UnclearTimeError as error:
        return words, [], [str(error) or shown or " ".join(word.shown for word in remarks.words)]


def _with_limits(words: Sequence[Word]) -> Iterator[Word]:
    """Makes one word of "above 25 degrees"."""
    position = 0
    while position < len(words):
        word, number, unit = words[position], at(words, position + 1), at(words, position + 2)
        side = next((side for side in ("above", "below") if word.has(side)), None)
        kind = (
            {"kind": "temperature"} if "temperature" in (word.tags.get("kind"), unit.tags.get("kind")) else {}
        )
        if side and number.has("number") and not unit.has("unit", "count", "month", "o_clock", "half_day"):
            yield Word(word.text, f"{word.shown} {number.shown}", {side: number.tags["number"], **kind})
            position += 2 + unit.has("measure_unit")
            continue
        if side and " " in word.text and not number.has("number"):
            # "More than last week"
            comparative = {"more" if side == "above" else "less": "", **kind}
            yield from (Word(word.text, word.shown, comparative), Word("", word.shown, {"than": ""}))
        elif side:
            rest = {name: value for name, value in word.tags.items() if name != side}
            yield replace(word, tags=rest or {"unsupported": ""})
        else:
            yield word
        position += 1


def _take_condition(words: list[Word]) -> tuple[list[Word], Mention | None]:
    if any(word.has("absence") for word in words) and read_mention(words).parts:
        return [word for word in words if not word.has("absence")], _NOBODY_HOME
    for position, word in enumerate(words):
        if not word.has("while", "joins"):
            continue
        clause, after = _clause(words[position + 1 :])
        rest, condition = [*words[:position], *after], read_mention(clause)
        main = read_mention(rest)
        if not (
            main.names_something
            or main.has("things")
            or (word.has("while") and main.has("which", "what") and not main.has("effect"))
        ):
            continue
        states = {condition.state, *condition.weak_states} - {None}
        is_of_people = condition.is_of_the_household and states <= _PRESENCE
        is_plain = word.has("while") or states or condition.says_state or condition.has("past")
        if is_of_people or (condition.names_something and is_plain):
            return rest, condition
    return words, None


def _clause(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """A condition, and what of the question comes after it."""
    for end in range(1, len(words)):
        so_far, rest = read_mention(words[:end]), words[end:]
        is_whole = so_far.says_state and (so_far.names_something or so_far.has("us", "me"))
        if is_whole and any(
            word.has(*MEASURE_TAGS, "which")
            or (word.has("state") and (word is rest[-1] or not word.has("weak")))
            for word in rest
        ):
            return words[:end], rest
    return words, []


def _sides(words: Sequence[Word], names: Names) -> tuple[Mention, Mention | None]:
    """Two things that are set side by side each say what the other leaves out."""
    for position, word in enumerate(words):
        if word.has("than", "or") or word.tags.get("link") == "and":
            first, second = read_mention(words[:position]), read_mention(words[position + 1 :])
            if (
                (first.parts or first.entity_ids)
                and (second.parts or second.entity_ids)
                and not _is_only_where(first, second)
            ):
                places = [
                    t
                    for side in (first, second)
                    for t in place_in([p.token for p in side.parts], names.view)[1]
                ]
                whole = first.completed_by(second, places)
                tags = {**second.tags, **first.tags, **word.tags, "listed": ""}
                return replace(whole, tags=tags), second.completed_by(first, places)
    return read_mention(words), None


def _is_only_where(first: Mention, second: Mention) -> bool:
    """Whether the second only says where the first is."""
    is_a_place = bool(second.parts) and all(part.is_place for part in second.parts)
    return is_a_place and bool(first.kinds) and not any(part.is_place for part in first.parts)


def _is_weighty(word: Word, subject: Mention, *, has_rival: bool) -> bool:
    if word.has("number") and not word.has("article", "unit") and word.text != "one":
        return all(part.shown != word.shown for part in subject.parts)
    if word.has("than") and not word.has("joins"):
        return not has_rival
    is_long_unit = word.tags.get("unit") in ("week", "month", "year", "fortnight")
    return word.has(*_WEIGHTY) or is_long_unit or word.tags.get("link") in _WEIGHTY_LINKS


def _is_order(text: str, words: Sequence[Word], subject: Mention, *, has_period: bool) -> bool:
    first, last = at(words, 0), at(words, len(words) - 1)
    if subject.has(*MEASURE_TAGS, "past", "list", "checkup") or (first.has("state") and "?" in text):
        return False
    if (first.has("order") and not first.has("last_word")) or first.text.startswith(
        ("turn ", "switch ", "put ")
    ):
        return True
    if subject.has(*_ASKING) or has_period:
        return False
    is_terse = (
        subject.names_something
        and last.has("state")
        and len(last.text) <= _LONGEST_PARTICLE
        and not last.has("or_place")
    )
    return last.has("last_word") or (is_terse and last.tags["state"] != "home" and "?" not in text)
