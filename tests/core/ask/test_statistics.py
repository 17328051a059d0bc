"""Holds the answers to a reference that steps through every five minutes."""

import tempfile
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from copilot_core.copilot import Copilot
from tests.core.sample_home import entity
from tests.core.stored import thin

STEP, DAYS = 300, 4
STEPS = DAYS * 288
# The day before a clock change, forward or back.
FIRST_DAYS = [
    ("Europe/Berlin", date(2026, 3, 28)),
    ("Europe/Berlin", date(2025, 10, 25)),
    ("America/New_York", date(2025, 11, 1)),
]
ENTITIES = [
    entity("light.lamp", "Lamp"),
    entity("binary_sensor.window", "Window", device_class="window"),
    entity("sensor.gas", "Gas", device_class="gas", state_class="total_increasing"),
]


def rows_of(states):
    steps = st.integers(1, STEPS - 1)
    return st.dictionaries(
        steps, states | st.sampled_from(["unavailable", "unknown"]), min_size=5, max_size=60
    )


SWITCHED = rows_of(st.sampled_from(["on", "off"]))
READ = rows_of(st.integers(1, 5).map(str))
GAPS = st.lists(st.tuples(st.integers(1, STEPS - 300), st.integers(1, 290)), max_size=2)
ASKED = st.tuples(st.integers(0, 1), st.integers(0, 1), st.sampled_from([None, (5, 12), (23, 29)]))


class Case:
    def __init__(self, first, gaps, asked):
        self.zone, self.first_day = ZoneInfo(first[0]), first[1]
        self.start = self.local(0, 0)
        self.deaf = {step for start, length in gaps for step in range(start, start + length)}
        offset, more, hours = asked
        days, (after, before) = range(offset, offset + more + 1), hours or (0, 24)
        self.asked = [
            s
            for s in range(STEPS)
            if any(self.local(d, after) <= self.time(s) < self.local(d, before) for d in days)
        ]
        self.words = "from {} to {}".format(*(self.first_day + timedelta(day) for day in (days[0], days[-1])))
        if hours:
            self.words += " in the morning" if hours == (5, 12) else " at night"

    def local(self, day, hour):
        return (datetime.combine(self.first_day, time(), self.zone) + timedelta(day, hours=hour)).timestamp()

    def time(self, step):
        return self.start + step * STEP

    def heard(self, rows, first):
        return {0: first} | {step: state for step, state in sorted(rows.items()) if step not in self.deaf}

    def states(self, rows):
        """The state at each step; None where it is not known."""
        held, states = None, []
        for step in range(STEPS):
            held = rows.get(step, held)
            states.append(None if step in self.deaf or held in ("unavailable", "unknown") else held)
        return states

    def load(self, copilot, rows_by_entity):
        copilot.set_home({"time_zone": self.zone.key, "entities": ENTITIES})
        changes = [
            {"entity_id": key, "state": state, "at": self.time(step)}
            for key, rows in rows_by_entity.items()
            for step, state in rows.items()
        ]
        coverage = [[self.time(step), self.time(step + 1)] for step in range(STEPS) if step not in self.deaf]
        joined = [coverage[0]]
        for start, end in coverage[1:]:
            joined[-1:] = [[joined[-1][0], end]] if joined[-1][1] == start else [joined[-1], [start, end]]
        copilot.add_events({"changes": changes, "coverage": joined})

    def ask(self, copilot, question):
        answer = copilot.ask(f"{question} {self.words}", now=datetime.fromtimestamp(self.time(STEPS), UTC))
        assert answer["status"] in ("answered", "no_data"), answer["answer"]
        return answer["value"]


def valued(rows):
    return [(step, state) for step, state in rows.items() if state not in ("unavailable", "unknown")]


# Each case fills a database, so shrinking one would take minutes.
QUICK = settings(max_examples=30, phases=[Phase.generate])
CASES = st.builds(Case, st.sampled_from(FIRST_DAYS), GAPS, ASKED)


@QUICK
@given(CASES, SWITCHED, SWITCHED)
def test_counts_and_durations(case, lamp_rows, window_rows):
    lamp_rows, window_rows = case.heard(lamp_rows, "on"), case.heard(window_rows, "off")
    lamp, window = case.states(lamp_rows), case.states(window_rows)
    came_on = [
        step for (_, before), (step, state) in pairwise(valued(lamp_rows)) if (before, state) == ("off", "on")
    ]
    with tempfile.TemporaryDirectory() as folder, Copilot(folder) as copilot:
        case.load(copilot, {"light.lamp": lamp_rows, "binary_sensor.window": window_rows})
        for meanwhile, steps in (
            ("", case.asked),
            ("while the window was open", [s for s in case.asked if window[s] == "on"]),
        ):
            never_held = meanwhile and not steps and any(window[step] for step in case.asked)
            is_known = never_held or any(lamp[step] for step in steps)
            count, seconds = len(set(came_on) & set(steps)), STEP * sum(lamp[step] == "on" for step in steps)
            assert case.ask(copilot, f"how often did the lamp come on {meanwhile}") == (
                count if is_known else None
            )
            assert case.ask(copilot, f"how long was the lamp on {meanwhile}") == (
                seconds if is_known else None
            )


@QUICK
@given(CASES, READ)
def test_readings_raw_and_rolled_up(case, rows):
    rows, total = case.heard(rows, "100"), 0
    for step, more in valued(rows):
        # It is replaced once, half way.
        rows[step] = str(total := int(more) + total * (step < STEPS // 2 or total < 100))
    states = case.states(rows)
    known = [float(states[step]) for step in case.asked if states[step]]
    readings = [(step, float(state)) for step, state in valued(rows)]
    used = sum(
        after if after < 0.9 * before else after - before
        for (_, before), (step, after) in pairwise(readings)
        if step in case.asked
    )
    expected = [min(known), max(known), sum(known) / len(known), used] if known else [None] * 4
    questions = [
        "lowest gas meter reading",
        "highest gas meter reading",
        "mean gas meter reading",
        "gas used",
    ]
    with tempfile.TemporaryDirectory() as folder, Copilot(folder) as copilot:
        case.load(copilot, {"sensor.gas": rows})
        assert [case.ask(copilot, each) for each in questions] == pytest.approx(expected, abs=1e-3)
        thin(copilot, "sensor.gas")
        assert [case.ask(copilot, each) for each in questions] == pytest.approx(expected, abs=1e-3)


def test_a_rolled_up_hour_keeps_that_a_limit_was_passed(empty):
    case = Case(FIRST_DAYS[0], [], (0, 0, None))
    case.load(empty, {"sensor.gas": {0: "10", 100: "30", 101: "2", STEPS - 1: "3"}})
    thin(empty, "sensor.gas")
    assert case.ask(empty, "how often was the gas meter reading above 25") == 1


def test_a_period_that_cuts_a_rolled_up_hour_is_called_an_estimate(empty):
    case = Case(FIRST_DAYS[0], [], (0, 0, None))
    case.load(empty, {"sensor.gas": {step: str(step) for step in range(STEPS)}})
    thin(empty, "sensor.gas")
    whole, cut = (
        empty.ask(f"gas used on 2026-03-28 from {start} to 12:00", now="2026-04-02")
        for start in ("10:00", "10:30")
    )
    assert (whole["value"], "estimate" in whole["answer"]) == (24, False)
    assert (cut["value"], "estimate" in cut["answer"]) == (18, True)


def test_a_reading_on_the_hour_is_not_the_mean_of_the_hour_that_follows(empty):
    case = Case(FIRST_DAYS[0], [], (0, 0, None))
    case.load(empty, {"sensor.gas": {0: "10", 119: "20", 125: "30", STEPS - 1: "31"}})
    thin(empty, "sensor.gas")
    assert empty.ask("gas meter reading on 2026-03-28 at 10:00", now="2026-04-02")["value"] == 20
