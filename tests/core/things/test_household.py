"""When the household was away."""

import pytest

from copilot_core.copilot import Scope
from copilot_core.habits.loading import load_observations
from copilot_core.habits.replay import Replayer
from copilot_core.home.scope import ADMIN
from copilot_core.services.correcting import SetThing, set_thing
from copilot_core.things.household import is_anybody_home, trips
from copilot_core.times import from_seconds
from tests.core.things.homes import HOUR, PLUG, binary, described, device, helper, part, readers_of, record

DAYS, AT_HOME = 10, [0, 1, 2, 3, 7, 8, 9]
TRIP = [(0, "home"), (96, "not_home"), (168, "home")]
HOME = (
    device("Hall", binary("Motion", "motion")),
    device("Hall lamp", part("light")),
    device("Freezer", *PLUG),
    device("Gizmo", *PLUG),
)
PEOPLE = (helper("person", "Kim", user_id="kim"), helper("person", "Sam", user_id="sam"))


def busy(days):
    pulses = (day * 24 + hour for day in days for hour in range(1, 23, 2))
    return [
        (0, "off"),
        *((at + step / 10, state) for at in pulses for step, state in enumerate(("on", "off"))),
    ]


def live(copilot, **more):
    usual = {"binary_sensor__hall_motion": busy(AT_HOME), "light__hall_lamp": busy(AT_HOME)}
    return record(copilot, DAYS, **usual | more)


def away(copilot, start, scope=ADMIN):
    """In hours. The miner must come to the same."""
    readers = readers_of(copilot, scope)
    if (found := trips(readers, (from_seconds(start), readers.now))) is None:
        return None
    assert Replayer(load_observations(readers, readers.home.entities)).trips.spans.pairs == found.spans.pairs
    return [(round((a - start) / HOUR), round((b - start) / HOUR)) for a, b in found.spans.pairs]


def test_a_trip_is_when_everybody_is_out_and_only_for_who_sees_everybody(empty):
    empty.set_home(described(*HOME, *PEOPLE))
    sam = [(0, "home"), (30, "not_home"), (160, "home")]
    start = live(empty, person__kim=TRIP, person__sam=sam, switch__freezer=busy(range(DAYS)))
    assert away(empty, start) == [(96, 160)]
    assert is_anybody_home(readers_of(empty)) is True
    assert away(empty, start, Scope("kim")) is None
    assert is_anybody_home(readers_of(empty, Scope("kim"))) is None

    set_thing(empty.backend.services, SetThing("household", sources={"home": ("person.kim",)}))
    assert away(empty, start) == [(96, 168)]


def test_a_busy_house_overrules_the_trackers_unless_its_sensor_is_dismissed(empty):
    empty.set_home(described(*HOME, *PEOPLE))
    start = live(
        empty, person__kim=TRIP, binary_sensor__hall_motion=busy(range(DAYS)), light__hall_lamp=[(0, "off")]
    )
    assert away(empty, start) == []
    set_thing(empty.backend.services, SetThing("binary_sensor.hall_motion", dismissed=True))
    assert away(empty, start) == [(96, 168)]


@pytest.mark.parametrize(("kind", "is_found"), [("kettle", False), ("pump", True)])
def test_a_quiet_house_is_empty_whatever_runs_by_itself(empty, kind, is_found):
    empty.set_home(described(*HOME))
    start = live(empty, switch__gizmo=busy(range(DAYS)))
    set_thing(empty.backend.services, SetThing("switch.gizmo", kind=kind))
    found = away(empty, start)
    assert bool(found) == is_found
    assert all(93 <= a < b <= 170 for a, b in found)
