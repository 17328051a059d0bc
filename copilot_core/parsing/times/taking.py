"""Finds what a text says about time, and takes those words out of it."""

from collections.abc import Sequence

from copilot_core.parsing.times import clock_words, date_words
from copilot_core.parsing.times.place import TimePlace
from copilot_core.parsing.times.said import SENSELESS, TimeSaid
from copilot_core.parsing.times.vocabulary import Joint, Link, TimeTerm, terms_of
from copilot_core.parsing.words import Word

_FINDERS = (
    date_words.part_of_month_at,
    date_words.stretch_at,
    date_words.date_at,
    clock_words.clock_at,
    date_words.written_date_at,
    date_words.stepped_at,
    date_words.unit_at,
    clock_words.part_at,
    date_words.named_day_at,
    clock_words.number_at,
)
_OPENING = ("since", "starting", "from", "between")
_SMALL = ("article", "preposition", "in", "on", "of", "at", "so_far", "every", "start", "middle", "end")
# The days of "early March", "mid March" and "the end of March".
_THIRDS = {"start": (0, 10), "middle": (10, 20), "end": (20, None)}


def times_in(words: Sequence[Word], language: str) -> tuple[list[TimeSaid], list[Word]]:
    """And the words that say them."""
    terms, said, taken = terms_of(words, language), list[TimeSaid](), list[TimeTerm]()
    position = end = 0
    while position < len(terms):
        lead, joint, link = _lead(terms[end:position], said)
        is_joined = bool(said) and len(lead) == position - end
        here = TimePlace(terms, position, language, joint, link, said[-1] if said else None, is_joined)
        if not (found := next(filter(None, (find(here) for find in _FINDERS)), None)):
            position += 1
            continue
        size, piece = found
        edges = {term.means.role for term in lead}
        third = next((days for role, days in _THIRDS.items() if role in edges), None)
        if third and not link and piece.days.given() - {"year"} == {"month"}:
            piece, edges = piece.but(days=piece.days.but(of_month=third)), set()
        is_of_hours = bool(piece.hours or here.means(size).part)
        if "end" in edges and link not in ("to", "until", "and") and not is_of_hours:
            # Only the question shows what "at the end of last week" asks for.
            lead, joint, link = [], None, None
        is_vague = "middle" in edges or ("start" in edges and link not in _OPENING)
        # "Early last week" is no period, while "late last night" is in that night.
        if is_vague and not is_of_hours:
            piece = SENSELESS
        # "Last week's", "this month so far"
        following = here[size]
        size += following.word.lead in ("'", "\u2019") or following.means.role == "so_far"
        taken += [*(lead if joint or link else _own(lead, here, piece)), *terms[position : position + size]]
        _add(said, piece.but(joint=joint, link=link), here)
        if following.means.role == "so_far" and said[-1].link in ("from", "between"):
            said[-1] = said[-1].but(link="since")
        position = end = position + size
    return said, [word for term in taken for word in term.words]


def _lead(
    before: Sequence[TimeTerm], said: Sequence[TimeSaid]
) -> tuple[list[TimeTerm], Joint | None, Link | None]:
    """The small words that lead up to here: "than it was since the"."""
    start, link = len(before), None
    is_a_night = any(each.hours.part == "night" for each in said)
    for position, term in reversed(list(enumerate(before))):
        means, is_next = term.means, bool(said) and not position
        # "Or" and "and" join times only where they follow one.
        if means.joint and (means.joint != "or" or is_next):
            return list(before[position:]), means.joint, link
        own: Link | None = "to" if means.role == "into" and is_a_night else means.link
        is_direct = start == position + 1
        if own and not link and is_direct and (own not in ("to", "and") or is_next):
            start, link = position, own
        elif means.role in _SMALL and is_direct and not link:
            start = position
        elif own == "and" and is_next and is_direct:
            # "After 8 and before 10"
            start = position
        elif not (means.role in ("filler", *_SMALL) or term.word.is_harmless):
            break
    return list(before[start:]), None, link


def _own(lead: Sequence[TimeTerm], here: TimePlace, piece: TimeSaid) -> Sequence[TimeTerm]:
    """An article and one preposition. In "on yesterday" and "in last night" the small word is a state."""
    days, start = piece.days, len(lead)
    has_an_article = here.means(-1).role == "article" or here.means().is_rolling
    is_dated = days.weekday is not None or days.day or days.weekend or days.feast or days.of_month
    is_long = days.month or days.year or days.season or days.quarter or days.week
    fits = {"on": is_dated or piece.weekdays, "in": has_an_article or is_long, "at": not days or is_dated}
    while start and lead[start - 1].means.role in ("article", "every", "so_far", "start", "middle", "end"):
        start -= 1
    if start and fits.get(lead[start - 1].means.role or "", True):
        start -= 1
    # "At about 3", "so far in May"
    while start and lead[start - 1].means.role in ("so_far", "at" if piece.hours.clock else ""):
        start -= 1
    return lead[start:]


def _add(said: list[TimeSaid], piece: TimeSaid, here: TimePlace) -> None:
    last, days = here.last, piece.days
    if not last or piece.joint or (piece.link and not (last.days.whole_week and not last.days.day)):
        said.append(piece)
        return
    # "Heute vor einer Woche", "a year ago today"
    is_counted_from = last.days.back is not None and days.counted and here.means().role == "ago"
    is_counted_to = last.days.counted and days.back is not None and here.means(-1).role == "ago"
    is_another = last.clashes(piece) and not (here.is_joined and (is_counted_from or is_counted_to))
    # "Except on Monday last week"
    ends_an_exception = last.joint == "except" and (not here.is_joined or days.counted or days.rolling)
    if here.is_joined and here[0].follows_a_dash and (is_another or (piece.bare, last.bare) != (None, None)):
        said.append(piece.but(link="to"))
    elif is_another or ends_an_exception:
        said.append(piece)
    else:
        said[-1] = last | piece.but(link=None)
