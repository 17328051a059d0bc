"""Random history queries about the written-out home."""

from datetime import datetime

from copilot_core.ask.phrasing import Phrasing
from copilot_core.figures.calendar import Calendar
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.language.wording import Locale
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_datetime
from tests.core.ask import home

LASTING = [
    {"entity": home.HALL, "is": True},
    {"entity": home.HALL, "is": False},
    {"entity": home.STUDY, "is": True},
    {"entity": home.DOOR, "is": True},
    {"entity": home.DOOR, "is": False},
    {"entity": home.GARAGE, "is": True},
    {"entity": home.LOCK, "is": True},
    {"entity": home.LOCK, "is": False},
    {"entity": home.KIM, "is": True},
    {"entity": home.KIM, "is": False},
    {"entity": home.WARMTH, "above": 21},
    {"entity": home.COLD, "below": 2.5},
]
SETS = [{"kind": "lamp", "is": True}, {"kind": "lamp", "floor": "down", "is": True}]
MOMENTARY = [
    {"entity": home.NIGHT_LIGHT},
    {"entity": home.MOTION, "is": True},
    *(
        {"entity": home.HALL, "is": True, "by": by}
        for by in ("hand", "automation", home.KIM, home.NIGHT_LIGHT)
    ),
]
READINGS = [{"entity": home.WARMTH}, {"entity": home.COLD}, {"entity": home.POWER}]
METERS = [{"thing": "gas", "aspect": "use"}]
AWAY = {"thing": "household", "aspect": "home", "is": False}
DAYS = [{"relative": name} for name in ("today", "yesterday", "monday", "3_days_ago")]
DAYS += [{"start": "2026-03-25", "end": "2026-03-25"}]
LONGER = [
    {"relative": name} for name in ("this_week", "last_week", "last_month", "this_year", "last_weekend")
]
LONGER += [{"relative": "past_7_days"}, {"relative": "2_weeks_ago"}, {"start": "2026-03-24"}]
LONGER += [{"start": "2026-03-24", "end": "2026-03-28"}]
CUTS = [
    {"hours": ["07:00", "09:30"]},
    {"hours": ["22:00", "06:00"]},
    {"weekdays": ["monday", "tuesday", "wednesday", "thursday", "friday"]},
    {"weekdays": ["tuesday"]},
    {"except": [{"weekdays": ["sunday"]}]},
]
OPENED = {"entity": home.GARAGE, "is": True}
MARKED = [
    {"event": {**OPENED, "side": "since", "which": "last"}},
    {"relative": "yesterday", "event": {"entity": home.KIM, "is": True, "side": "after"}},
    {"relative": "yesterday", "event": {**OPENED, "side": "before", "which": "first"}},
    {"trip": "last"},
]
LIMITS = {"count": 2, "duration": 1800, "amount": 3}


def random_query(random):
    """One of those that words can tell apart.

    No question asks for an order and a limit on the figure at once, for groups of a comparison or of a time
    that an event gives, or for a comparison of conditions.
    """
    pick = random.choice
    measure, subjects = pick(
        [
            *(
                (each, LASTING + SETS + MOMENTARY)
                for each in ("count", "count", "first", "last", "usual_time")
            ),
            *(
                (each, [*LASTING, *SETS, AWAY])
                for each in ("duration", "duration", "share", "longest", "usual")
            ),
            *((each, READINGS) for each in ("minimum", "maximum", "mean", "median", "change")),
            *((each, METERS) for each in ("amount", "amount", "cost")),
            ("state", LASTING + SETS + READINGS),
            ("since", LASTING),
            ("between", LASTING[:10]),
        ]
    )
    query = {"of": pick(subjects), "measure": measure}
    if measure == "since":
        return query | pick([{}, {"give": "time"}])
    if measure == "state":
        at_an_event = {"event": {**OPENED, "side": "at", "which": "last"}}
        return query | pick([{}, {"period": {**pick(DAYS[1:]), "at": "15:30"}}, {"period": at_an_event}])
    query["period"] = pick([pick(DAYS), pick(LONGER), pick(LONGER[1:3] + LONGER[5:]) | pick(CUTS)])
    if measure == "between":
        return query | {"until": pick([each for each in subjects if each["entity"] != query["of"]["entity"]])}
    others = [each for each in [*LASTING, AWAY] if each.get("entity") != query["of"].get("entity")]
    first, second = random.sample(others, 2)
    if random.random() < 0.3:
        query["while"] = pick([[first], [first], [first, second], [{**first, "or": [second]}]])
    shape = pick(["plain", "marked", "compared", "grouped", "grouped"])
    if shape == "marked" and "while" not in query:
        return query | {"period": pick(MARKED)}
    if shape == "compared" and measure in (*LIMITS, "mean", "maximum") and "while" not in query:
        period, other = random.sample(pick([DAYS[:3], LONGER[:3]]), 2)
        rivals = [{"of": each} for each in subjects if each in READINGS and each != query["of"]]
        return query | {"period": period, "compare": pick([{"period": other}, *rivals])}
    if shape == "grouped" and measure in (*LIMITS, "mean"):
        return query | {"period": pick(LONGER)} | _grouping(random, query)
    return query


def _grouping(random, query):
    pick, measure = random.choice, query["measure"]
    order, unit = pick(["highest", "lowest"]), pick(["day", "week", "month"])
    if "kind" in query["of"]:
        return {"group_by": pick(["thing", "room"]), "order": order, "limit": 1}
    ways = [
        {"group_by": pick([unit, "hour", "weekday"])},
        {
            "group_by": pick(["week", "month"]) if measure == "mean" else unit,
            "order": order,
            "limit": 1,
            "give": "time",
        },
        {"group_by": pick(["hour", "weekday"]), "order": order, "limit": 1, "give": "name"},
    ]
    if measure in LIMITS:
        keep = {pick(["above", "below"]): LIMITS[measure]}
        ways += [
            {"group_by": unit, "across": pick(["mean", "median"])},
            {"group_by": unit, "keep": keep, "across": "count"},
        ]
    if measure == "count":
        ways += [{"group_by": "cause"}]
    # "On how many days was it closed?" asks for whole days, and "was it above 21?" for any time above.
    if measure == "count" and query["of"].get("is"):
        ways += [{"group_by": "day", "keep": {"above": 0}, "across": "count"}]
    if measure == "duration":
        ways += [
            {"group_by": "stretch", "across": "mean"},
            {"group_by": "stretch", "keep": {"above": 600}, "across": "count"},
            {"group_by": "stretch", "order": pick(["lowest", "latest", "earliest"]), "limit": 1},
        ]
    return pick(ways)


def speaking(copilot, language):
    """The readers and the phrasing, at the home's present."""
    now = from_datetime(datetime.fromisoformat(home.NOW), home.ZONE)
    readers = Readers(copilot.backend.services.stores, ADMIN, now=now)
    calendar = Calendar(home.ZONE, now, readers[HistoryReader].start())
    return readers, Phrasing(readers[ThingReader].things, calendar, Locale(language=language))
