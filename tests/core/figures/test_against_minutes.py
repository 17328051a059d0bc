"""Seeded random queries agree with an evaluator that goes through every minute."""

import random
from datetime import date, timedelta

import pytest

from copilot_core.copilot import Copilot
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.times import MINUTE, SECOND, from_seconds
from tests.core.figures.asking import found
from tests.core.figures.naive import DOOR, KIM, LAMPS, METER, MINUTES, RULE, WARMTH, WEEKDAYS, RandomHome

QUERIES = 50
ADDITIVE = ("count", "duration", "amount")


@pytest.fixture(scope="module", params=[date(2025, 3, 27), date(2025, 10, 24)], ids=["spring", "autumn"])
def home(request, tmp_path_factory):
    home = RandomHome(request.param.month, request.param)
    with Copilot(tmp_path_factory.mktemp("random")) as copilot:
        home.load(copilot)
        now = from_seconds(home.start) + MINUTES * MINUTE - 1
        home.readers = Readers(copilot.backend.services.stores, ADMIN, now=now)
        yield home


def some_state(chance, *, may_be_a_set=True):
    options = [{"entity": key, "is": chance.random() < 0.7} for key in (*LAMPS, DOOR)]
    options.append({"entity": WARMTH, **chance.choice([{"above": 20}, {"above": 19.5, "below": 20.8}])})
    options += [{"entity": LAMPS, "every": chance.random() < 0.5}] * 2 * may_be_a_set
    return chance.choice(options) | {"not": chance.random() < 0.25}


def some_query(chance, first_day):
    start = first_day + timedelta(chance.randrange(7))
    period = {"start": str(start), "end": str(start + timedelta(chance.randrange(4)))}
    optional = {
        "hours": chance.choice([["22:00", "06:00"], ["01:00", "04:30"], ["07:15", "19:00"]]),
        "weekdays": chance.sample(WEEKDAYS, 4),
        "except": [{"weekdays": chance.sample(WEEKDAYS, 1)}],
    }
    period |= {name: each for name, each in optional.items() if chance.random() < 0.25}
    measure = chance.choice(
        [*ADDITIVE * 2, "share", "first", "last", "longest", "minimum", "maximum", "mean", "median"]
    )
    grouping = chance.choice([None, "hour", "weekday", "day", "day", "week", "month", "thing", "stretch"])
    if measure in ("minimum", "maximum", "mean", "median", "amount"):
        subject = {"entity": METER if measure == "amount" else WARMTH}
    else:
        subject = some_state(chance, may_be_a_set=measure != "longest" and grouping != "stretch")
    if grouping == "stretch" and measure != "duration":
        grouping = None
    conditions = [
        some_state(chance) | {"or": [some_state(chance)] * (chance.random() < 0.3)}
        for _ in range(chance.choice([0, 0, 1, 2]))
    ]
    return {"of": subject, "measure": measure, "period": period, "while": conditions, "group_by": grouping}


def seen(query, figure):
    is_a_time = query["measure"] in ("first", "last")
    return figure.at and figure.at / SECOND if is_a_time else figure.value, round(figure.missing / MINUTE)


def test_figures_and_missing_time(home):
    chance, with_a_value = random.Random(home.start), 0
    for _ in range(QUERIES):
        query = some_query(chance, home.first_day)
        result = found(home.readers, query)

        value, missing = home.figure(query, [*home.asked(query["period"])])

        assert seen(query, result.overall) == (pytest.approx(value, abs=1e-4), missing), query
        with_a_value += bool(value)
        if query["group_by"]:
            check_groups(home, query, result)
    assert with_a_value > QUERIES / 2


def check_groups(home, query, result):
    expected = {key: home.figure(*each) for key, each in home.groups(query).items()}
    expected = {key: each for key, each in expected.items() if each[0] is not None}
    assert [group.key for group in result.groups] == [*expected], query
    for group in result.groups:
        (value, missing), (own, own_missing) = expected[group.key], seen(query, group.figure)
        if result.is_per_day:
            # It is the mean of one such hour or day, and never more than their sum.
            assert (own <= value + 1e-4, bool(own), own_missing) == (True, bool(value), missing), query
        elif query["group_by"] == "stretch":
            assert own == value, query
        else:
            assert (own, own_missing) == (pytest.approx(value, abs=1e-4), missing), (query, group.key)


def test_the_days_that_are_kept_and_the_highest_of_them(home):
    chance = random.Random(home.start)
    for _ in range(15):
        query = some_query(chance, home.first_day) | {"of": some_state(chance), "measure": "count"}
        query |= {"group_by": "day", "keep": {"above": chance.randrange(3)}}
        counts = {key: home.figure(*each)[0] or 0 for key, each in home.groups(query).items()}
        kept = {key: count for key, count in counts.items() if count > query["keep"]["above"]}

        best = found(home.readers, query | {"order": "highest", "limit": 1})

        assert (found(home.readers, query | {"across": "count"}).value or 0) == len(kept), query
        assert best.value == max(kept.values(), default=None), query
        assert [group.key for group in best.groups] == [key for key in kept if kept[key] == best.value]


@pytest.mark.parametrize("by", ["hand", "automation", KIM, RULE])
def test_counts_by_cause(home, by):
    subject = {"entity": LAMPS, "by": by}
    expected = sum(len(home.begun(subject, minute)) for minute in range(MINUTES))

    by_cause = found(home.readers, {"of": subject, "measure": "count", "group_by": "cause"})

    assert by_cause.value == sum(group.figure.value for group in by_cause.groups) == expected > 0


def test_states_and_since_when(home):
    chance = random.Random(home.start)
    for _ in range(40):
        subject, minute = some_state(chance, may_be_a_set=False), chance.randrange(MINUTES)
        query = {"of": subject, "period": {"at": home.clock[minute].isoformat()}}
        is_so = home.is_so(subject, minute)
        began = home.stretches(subject, range(minute + 1))[-1][0] if is_so else None

        state, since = (found(home.readers, query | {"measure": each}) for each in ("state", "since"))

        assert state.figure.holds is is_so, query
        assert since.value == (60 * (minute - began) if is_so and home.begun(subject, began) else None), query
