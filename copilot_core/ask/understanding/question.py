"""A question taken apart into its clauses and periods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copilot_core.ask.understanding.anchors import take_anchor
from copilot_core.ask.understanding.asides import Remarks, take_asides
from copilot_core.ask.understanding.clauses import Clause, sides, take_condition
from copilot_core.ask.understanding.limits import with_limits
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention
from copilot_core.ask.understanding.rates import with_rates
from copilot_core.ask.understanding.times.cursor import UnclearTimeError
from copilot_core.ask.understanding.times.dates import has_date
from copilot_core.ask.understanding.times.mentions import take_times
from copilot_core.ask.understanding.times.period import Calendar, Period
from copilot_core.ask.understanding.times.periods import read_periods
from copilot_core.ask.understanding.words import Word, at, read_words
from copilot_core.parsing.names import Names
from copilot_core.rag.interpreting import place_in

# "Increase" and "drop" may be orders.
_MEASURING = MEASURE_TAGS - {"trend"}
_ASKING = ("what", "which", "where", "how_much", "how_many", "list", "asks", *_MEASURING)
# Left over once times and clauses are read, these would change the answer.
_WEIGHTY = (
    *("unsupported", "time", "iso_date", "dotted_date", "slashed_date", "before_last", "twice_earlier"),
    *("start_of", "calendar_week", "minutes", "ago_ahead", "up_to", "from_then"),
)
_WEIGHTY_LINKS = ("since", "between", "after", "before")
_NOT_IN_A_CLAUSE = frozenset({"first", "last", "count", "duration", "min", "max", "most", "least"})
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
    # The event that gives the time, within the period if there is one.
    anchor: Mention | None = None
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
        subject = self.subject
        _, places = place_in([*subject.tokens, *earlier.subject.tokens], names.home)
        if (subject.has("ongoing", "now") and not subject.has("past", "continues")) or subject.has("now"):
            # "Is it open?" keeps only the thing.
            earlier = Question("", "", earlier.subject.without_measure)
        if self.periods and _is_since(earlier.anchor):
            earlier = replace(earlier, anchor=None)
        if _is_since(self.anchor):
            earlier = replace(earlier, periods=())
        return replace(
            self,
            subject=subject.completed_by(earlier.subject, places),
            rival=self.rival or (None if subject.names_something else earlier.rival),
            condition=self.condition or earlier.condition,
            anchor=self.anchor or earlier.anchor,
            periods=self.periods or (() if subject.has("first", "last") else earlier.periods),
        )

    @property
    def leans_on_the_last(self) -> bool:
        subject = self.subject
        if self.is_order or subject.has("checkup", "document", "mood", "suggestion", "things"):
            return False
        if not subject.names_something:
            is_limited = self.periods or self.condition or self.anchor
            return bool(is_limited or subject.has(*MEASURE_TAGS, "now") or subject.says_state)
        return self.continues and not subject.has(*MEASURE_TAGS, "asks")


def _is_since(anchor: Mention | None) -> bool:
    return anchor is not None and anchor.tags["side"] == "since"


def read_question(text: str, language: str, names: Names, calendar: Calendar) -> Question:
    said, remarks = take_asides(read_words(text, language, names), names)
    corrections = tuple(dict.fromkeys(word.corrected for word in said if word.corrected))
    said = [word for word in said if word.tags.keys() != {"courtesy"}]
    words, periods, unplaced = _take_periods(with_rates(list(with_limits(said))), remarks, language, calendar)
    words, anchor = take_anchor(words)
    words, condition = take_condition(words)
    subject, rival = sides(words, names)
    unplaced += [word.shown for word in words if _changes_meaning(word, subject, has_rival=rival is not None)]
    unplaced += _unplaced_in(condition, _NOT_IN_A_CLAUSE)
    unplaced += _unplaced_in(anchor, _NOT_IN_A_CLAUSE - {"first", "last"} | {"negation"})
    return Question(
        text,
        language,
        subject,
        rival,
        condition.mention if condition else None,
        anchor.mention if anchor else None,
        tuple(periods),
        tuple(dict.fromkeys(unplaced)),
        corrections,
        remarks.passed_over,
        is_order=_is_order(text, said, subject, has_period=bool(periods or anchor)),
        continues=at(said, 0).has("continues"),
    )


def _take_periods(
    words: list[Word], remarks: Remarks, language: str, calendar: Calendar
) -> tuple[list[Word], list[Period], list[str]]:
    """The other words, the periods, and the words of a time that makes no sense."""
    shown = ""
    try:
        times, words, shown = take_times(words, language)
        tags = {tag for word in words for tag in word.tags}
        is_timeless = ("ongoing" in tags and "past" not in tags) or tags & {"last", "ever", "now"}
        if not any(has_date(time.fields) for time in times) and ("then" in tags or not is_timeless):
            # "I was ill on Monday, how warm was it?"
            remarked = take_times(remarks.words, language)[0]
            if len(remarked) == 1 and (onward := next((w for w in words if w.has("from_then")), None)):
                # "I left at 8, did it open after that?"
                words = [word for word in words if word is not onward]
                remarked = [replace(remarked[0], link=onward.tags["from_then"])]
            times = [*remarked, *times]
        if any(time.link == "or" for time in times):
            words = [*words, Word("", "", {"which_time": ""})]
        if tags & {"min", "max", "most", "least"}:
            # "The coldest night" is of all nights.
            times = [
                replace(time, fields={"recurring": True, **time.fields}) if "part" in time.fields else time
                for time in times
            ]
        return words, read_periods(times, calendar, compares="compare" in tags), []
    except UnclearTimeError as error:
        return words, [], [str(error) or shown or " ".join(word.shown for word in remarks.words)]


def _unplaced_in(clause: Clause | None, tags: frozenset[str]) -> list[str]:
    if not clause:
        return []
    return [
        w.shown for w in clause.words if w.has(*tags) or _changes_meaning(w, clause.mention, has_rival=False)
    ]


def _changes_meaning(word: Word, subject: Mention, *, has_rival: bool) -> bool:
    if word.has("number") and not word.has("article", "unit") and word.text != "one":
        return all(part.shown != word.shown for part in subject.parts)
    if word.has("than") and not word.has("joins"):
        return not has_rival
    if word.has("adjusts"):
        return not subject.has("why", "who")
    if word.has("excepts"):
        return subject.has("every", "any", "things", "which", "people")
    if word.tags.get("link") == "between" and subject.has("compare"):
        return not has_rival
    is_long_unit = word.tags.get("unit") in ("week", "month", "quarter", "year", "fortnight")
    is_a_season = word.has("season") and not word.has("trend")
    return word.has(*_WEIGHTY) or is_long_unit or is_a_season or word.tags.get("link") in _WEIGHTY_LINKS


def _is_order(text: str, words: Sequence[Word], subject: Mention, *, has_period: bool) -> bool:
    first, last = at(words, 0), at(words, len(words) - 1)
    if subject.has(*_MEASURING, "past", "list", "checkup") or (first.has("state") and "?" in text):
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
