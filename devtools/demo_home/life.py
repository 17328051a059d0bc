"""Makes up the household's days: habits kept by hand most of the time, automations, faults and noise."""

import math
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo
from random import Random
from typing import Final, NamedTuple

from .specs import Attributes

SEED: Final = 7
MINUTE: Final = 60
HOUR: Final = 3600
DARK_LUX: Final = 40
BRIGHTEST_LUX: Final = 400
LETTERBOX_DEAD_DAYS: Final = 12
# The state of a happening in which an automation ran and changed nothing.
RAN: Final = "ran"


class Happening(NamedTuple):
    """Without a person or an automation, it is a sensor's report or a hand on a wall switch."""

    at: float
    entity_id: str
    state: str
    # The person who used the app for it.
    person: str | None = None
    # The automation's entity id, and how Home Assistant words its trigger.
    automation: tuple[str, str] | None = None
    # Those that can change, such as a thermostat's temperatures.
    attributes: Attributes | None = None


def live(
    days: int, now: datetime, zone: tzinfo, sun_on: Callable[[date], tuple[float, float]]
) -> list[Happening]:
    """Return the changes of so many days before `now`, in order. `sun_on` gives sunrise and sunset."""
    random = Random(SEED)
    today = now.astimezone(zone).date()
    happenings = []
    for age in range(days, -1, -1):
        day = today - timedelta(days=age)
        happenings += _Day(random, day, zone, *sun_on(day)).live(has_letterbox=age > LETTERBOX_DEAD_DAYS)
    states: dict[str, str] = {}
    changes = []
    for happening in sorted(happenings, key=lambda happening: happening.at):
        is_new = happening.state == RAN or states.get(happening.entity_id) != happening.state
        if happening.at < now.timestamp() and is_new:
            states[happening.entity_id] = happening.state
            changes.append(happening)
    return changes


class _Day:
    def __init__(self, random: Random, day: date, zone: tzinfo, sunrise: float, sunset: float) -> None:
        self._random = random
        self._day = day
        self._zone = zone
        self._sunrise, self._sunset = sunrise, sunset
        self._happenings: list[Happening] = []
        self._is_workday = day.weekday() < 5
        self._clouds = random.uniform(0.25, 1)
        self._up = self._around(6, 30, 6) if self._is_workday else self._around(8, 45, 35)
        self._bed = self._around(23, 0, 15)
        # When nobody is home.
        if day.weekday() in (1, 3):
            self._out = (self._around(8, 20, 10), self._around(16, 50, 25))
        else:
            leaving = self._clock(12) + random.uniform(0, 3 * HOUR)
            self._out = (leaving, leaving + random.uniform(0.7, 2) * HOUR)

    def live(self, has_letterbox: bool) -> list[Happening]:
        self._nature()
        self._comings_and_goings()
        self._room("hallway", visits=14, longest_minutes=1, quiet_minutes=3)
        self._room("kitchen", visits=7, longest_minutes=14, quiet_minutes=None)
        self._morning()
        self._office()
        self._evening()
        self._automations()
        self._noise()
        self._towel_rail()
        if has_letterbox:
            self._post()
        return self._happenings

    def _nature(self) -> None:
        self._set(self._sunrise, "sun.sun", "above_horizon")
        self._set(self._sunset, "sun.sun", "below_horizon")
        # A day on which the clocks change is shorter or longer.
        quarters = range(int(self._clock(0)), int(self._clock(23, 59)), 15 * MINUTE)
        for quarter, at in enumerate(quarters):
            self._set(at + 1, "sensor.hallway_illuminance", str(self._lux(at)))
            if quarter % 2 == 0:
                self._measure(at + 130, "sensor.bathroom_humidity", 52, 1.5)

    def _comings_and_goings(self) -> None:
        alex_out = (self._around(7, 50, 8), self._around(17, 40, 20)) if self._is_workday else self._out
        alex_out = (min(alex_out[0], self._out[0]), max(alex_out[1], self._out[1]))
        for person, (leaving, returning) in (("alex", alex_out), ("sam", self._out)):
            self._set(leaving + 2 * MINUTE, f"person.{person}", "not_home")
            self._set(returning - MINUTE, f"person.{person}", "home")
            for at in (leaving, returning):
                self._pulse(at, "binary_sensor.front_door", self._random.uniform(8, 25))

    def _room(self, room: str, visits: int, longest_minutes: float, quiet_minutes: float | None) -> None:
        """The light goes on after motion when it is dark, and off on leaving or after some quiet minutes."""
        starts = [self._up + self._random.uniform(3, 12) * MINUTE, *(self._at_home() for _ in range(visits))]
        free_from = 0.0
        for start in sorted(starts):
            if start < free_from:
                continue
            left = start + self._random.uniform(0.5, longest_minutes) * MINUTE
            self._pulse(start, f"binary_sensor.{room}_motion", left - start)
            off = left + (quiet_minutes * MINUTE + self._random.uniform(5, 40) if quiet_minutes else 5)
            if self._usually(0.93 if self._lux(start) < DARK_LUX else 0.04):
                self._set(start + self._random.uniform(2, 8), f"light.{room}", "on")
                self._set(off, f"light.{room}", "off")
            free_from = off + 5 * MINUTE

    def _morning(self) -> None:
        if self._usually(0.95 if self._is_workday else 0.5):
            at = (
                self._around(6, 45, 3)
                if self._is_workday
                else self._up + self._random.uniform(15, 70) * MINUTE
            )
            self._set(at, "switch.coffee_machine", "on", person="Alex" if self._is_workday else None)
            self._measure(at + 2, "sensor.coffee_machine_power", 1250, 30)
            off = at + self._random.uniform(8, 25) * MINUTE
            self._set(off, "switch.coffee_machine", "off")
            self._set(off + 2, "sensor.coffee_machine_power", "0")
        shower = self._up + self._random.uniform(18, 50) * MINUTE
        self._pulse(shower, "light.bathroom", self._random.uniform(12, 18) * MINUTE)
        steam = shower + self._random.uniform(2, 11) * MINUTE
        self._measure(steam, "sensor.bathroom_humidity", 82, 4)
        if self._usually(0.9):
            airing = steam + self._random.uniform(10, 60)
            self._pulse(airing, "switch.bathroom_fan", self._random.uniform(10, 40) * MINUTE)
        opening = max(self._up, self._sunrise - HOUR) + self._random.uniform(5, 60) * MINUTE
        self._set(
            opening if self._is_home(opening) else self._out[0] - MINUTE, "cover.living_room_blinds", "open"
        )

    def _office(self) -> None:
        if self._day.weekday() not in (0, 2, 4):
            return
        for start, end in ((self._around(8, 50, 25), self._out[0]), (self._out[1], self._around(18, 15, 20))):
            start, end = start + self._random.uniform(4, 20) * MINUTE, end - 5 * MINUTE
            if start < end:
                self._pulse(start, "switch.office_monitor", end - start)
                if self._usually(0.9):
                    self._set(start + self._random.uniform(4, 20), "light.desk_lamp", "on", person="Sam")
                    self._set(end + self._random.uniform(3, 30), "light.desk_lamp", "off")

    def _evening(self) -> None:
        if self._usually(0.92):
            closing = self._sunset + self._random.gauss(20, 4) * MINUTE
            self._set(
                closing if self._is_home(closing) else self._out[1] + 5 * MINUTE,
                "cover.living_room_blinds",
                "closed",
            )
        self._set(self._around(18, 20, 25), "light.living_room_ceiling", "on")
        # A chain: the TV, then the floor lamp, then the ceiling light off. Reading starts at the second link.
        lamp: float | None = self._clock(19, 30) + self._random.uniform(0, 2 * HOUR)
        if lamp and self._usually(0.75):
            self._pulse(lamp, "media_player.tv", self._bed - lamp - self._random.uniform(5, 30) * MINUTE)
            lamp = lamp + self._random.uniform(8, 30) if self._usually(0.93) else None
        if lamp:
            self._set(lamp, "light.floor_lamp", "on", person=self._random.choice(("Alex", "Sam")))
            if self._usually(0.93):
                self._set(lamp + self._random.uniform(4, 15), "light.living_room_ceiling", "off")
        for light in ("light.floor_lamp", "light.living_room_ceiling"):
            self._set(self._bed - self._random.uniform(0, 2) * MINUTE, light, "off")
        upstairs = self._bed + self._random.uniform(3, 15) * MINUTE
        self._pulse(upstairs, "light.bedside_lamp", self._random.uniform(5, 30) * MINUTE)
        self._set(self._at_home(after=self._clock(19)), "cover.bedroom_blinds", "closed")

    def _automations(self) -> None:
        """What automations.yaml does. At weekends the blinds wake the household, who close them again."""
        self._set(
            self._sunset + 0.2,
            "light.porch",
            "on",
            automation=("porch_light_on_at_sunset", "sun event sunset"),
        )
        self._set(self._clock(23, 30), "light.porch", "off", automation=("porch_light_off_at_night", "time"))
        self._set(
            self._clock(7, 15), "cover.bedroom_blinds", "open", automation=("open_the_bedroom_blinds", "time")
        )
        # By the calendar: chance can leave too few of these mornings for a finding.
        if not self._is_workday and self._day.toordinal() % 10:
            self._set(
                self._clock(7, 15) + self._random.uniform(20, 150), "cover.bedroom_blinds", "closed", "Sam"
            )
            self._set(self._up + self._random.uniform(1, 20) * MINUTE, "cover.bedroom_blinds", "open")

    def _towel_rail(self) -> None:
        """On workdays one automation heats it before the other, which saves power at night, allows that."""
        rail, at = "switch.towel_rail", self._clock(5, 45) if self._is_workday else self._clock(8)
        self._set(at, rail, "on", automation=("warm_the_towels", "time"))
        if self._is_workday:
            self._set(at + 5, rail, "off", automation=("save_power_at_night", f"state of {rail}"))
        else:
            self._set(at + HOUR, rail, "off", automation=("warm_the_towels", "time"))

    def _post(self) -> None:
        """Until the letterbox's battery runs out."""
        if self._day.weekday() != 6:
            box, at = "binary_sensor.letterbox", self._clock(10) + self._day.toordinal() * 2749 % (3 * HOUR)
            self._pulse(at, box, 4)
            self._set(at + 0.3, box, RAN, automation=("announce_the_post", f"state of {box}"))

    def _noise(self) -> None:
        for entity_id, most, shortest, longest in (
            ("binary_sensor.fridge_door", 9, 5, 40),
            ("binary_sensor.bedroom_window", 2, 10 * MINUTE, 50 * MINUTE),
            ("light.bathroom", 6, 2 * MINUTE, 9 * MINUTE),
            ("switch.dishwasher", 1, 1.5 * HOUR, 2.5 * HOUR),
        ):
            for _ in range(self._random.randint(0, most)):
                self._pulse(self._at_home(), entity_id, self._random.uniform(shortest, longest))

    def _lux(self, at: float) -> int:
        """What the sensor last reported, which it does every quarter of an hour."""
        share_of_day = (at - at % (15 * MINUTE) - self._sunrise) / (self._sunset - self._sunrise)
        return (
            round(BRIGHTEST_LUX * self._clouds * math.sin(math.pi * share_of_day))
            if 0 < share_of_day < 1
            else 0
        )

    def _clock(self, hour: int, minute: int = 0) -> float:
        return datetime.combine(self._day, time(hour, minute), self._zone).timestamp()

    def _around(self, hour: int, minute: int, spread_minutes: float) -> float:
        return self._clock(hour, minute) + self._random.gauss(0, spread_minutes * MINUTE)

    def _is_home(self, at: float) -> bool:
        return not self._out[0] < at < self._out[1]

    def _at_home(self, after: float = 0) -> float:
        """Return some moment at which somebody is home and awake."""
        while not self._is_home(at := self._random.uniform(max(self._up, after), self._bed)):
            pass
        return at

    def _usually(self, share: float) -> bool:
        return self._random.random() < share

    def _set(
        self,
        at: float,
        entity_id: str,
        state: str,
        person: str | None = None,
        automation: tuple[str, str] | None = None,
    ) -> None:
        automation = automation and (f"automation.{automation[0]}", automation[1])
        self._happenings.append(Happening(at, entity_id, state, person, automation))

    def _pulse(self, at: float, entity_id: str, seconds: float) -> None:
        self._set(at, entity_id, "on")
        self._set(at + seconds, entity_id, "off")

    def _measure(self, at: float, entity_id: str, value: float, spread: float) -> None:
        self._set(at, entity_id, f"{self._random.gauss(value, spread):.1f}")
