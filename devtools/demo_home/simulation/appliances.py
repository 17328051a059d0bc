"""When the appliances run, and what they and their plugs report."""

from collections.abc import Sequence
from random import Random
from typing import Final

from ..facts import Span
from ..life import HOUR, MINUTE
from . import programmes
from .load import Load, Phase
from .timeline import Timeline

SEED: Final = 12
APPS: Final = ("Netflix", "Netflix", "YouTube", "Disney+", "Jellyfin")
# A plug is slower to tell than a hand is to reach for the lamp.
PLUG_DELAY_SECONDS: Final = 45


def run_appliances(timeline: Timeline) -> dict[str, Load]:
    """Return what each draws, by the names that `Facts.runs` has."""
    appliances = _Appliances(timeline)
    appliances.laundry()
    appliances.unnamed_plug()
    appliances.dishwasher()
    appliances.freezer()
    appliances.tv_corner()
    appliances.vacuum()
    appliances.car_charger()
    return appliances.loads


class _Appliances:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._random = Random(SEED)
        self.loads: dict[str, Load] = {}

    def laundry(self) -> None:
        random, timeline = self._random, self._timeline
        self._add("washing_machine", standby_watts=0.4)
        self._add("tumble_dryer", standby_watts=0.2)
        for day in timeline.days:
            # By the calendar, so that every week has some.
            hours = {0: (18.5,), 2: (18.5,), 5: (9.8, 17.3)}.get(day.weekday(), ())
            for hour in hours or ((19,) if random.random() < 0.1 else ()):
                at = timeline.clock(day, hour + random.uniform(0, 1.5))
                end = self._programme("washing_machine", at, programmes.washing(random))
                if end and (day.weekday() == 5 or random.random() < 0.5):
                    at = end + random.uniform(5, 35) * MINUTE
                    after = programmes.against_creases(random)
                    self._programme("tumble_dryer", at, programmes.drying(random), after)
        self._report_power("washing_machine")
        self._report_power("tumble_dryer")

    def unnamed_plug(self) -> None:
        self._add("ts011f", standby_watts=0)
        for day in self._timeline.days:
            if day.weekday() in (3, 6):
                at = self._timeline.clock(day, self._random.uniform(18.5, 21))
                self._programme("ts011f", at, programmes.quick_washing(self._random))
        self._report_power("ts011f")

    def dishwasher(self) -> None:
        """It has no meter, but tells what it does. It is switched on by hand, and goes off by itself."""
        timeline, state = self._timeline, "sensor.dishwasher_operation_state"
        self._add("dishwasher", standby_watts=0)
        for on, off in timeline.spans("switch.dishwasher"):
            start = on + self._random.uniform(40, 90)
            # One that is still on has not finished.
            end = off - 4 * MINUTE if off < timeline.end else max(off, on + 2 * HOUR)
            self._run("dishwasher", start, programmes.dishwashing(end - start))
            for at, name in ((on + 1, "ready"), (start, "run"), (end, "finished"), (off + 1, "inactive")):
                timeline.report(at, state, name)
            timeline.pulse(on - self._random.uniform(5, 20) * MINUTE, "binary_sensor.dishwasher_door", 200)
        for day in timeline.days:
            at = timeline.clock(day, self._random.uniform(18.5, 20))
            if not any(run.start - HOUR < at < run.end for run in timeline.facts.runs["dishwasher"]):
                timeline.pulse(at, "binary_sensor.dishwasher_door", self._random.uniform(30, 240))

    def freezer(self) -> None:
        """Lately its seal leaks, so the compressor runs for longer and rests less."""
        random, timeline, probe = self._random, self._timeline, "sensor.freezer_probe_temperature"
        self._add("freezer", standby_watts=1.1)
        worsened = timeline.facts.moments["freezer_worsened"] = timeline.clock(timeline.day_at(0.82), 0)
        at = timeline.start + 10 * MINUTE
        while at < timeline.end:
            running, resting, drift = (35, 85, 0.0) if at < worsened else (65, 55, 1.0)
            phase = running * MINUTE * random.uniform(0.88, 1.12), round(random.gauss(84, 2), 1)
            end = self._run("freezer", at, [phase])
            timeline.report(at + 70, probe, f"{random.gauss(-17.6 + drift, 0.2):.1f}")
            timeline.report(end + 70, probe, f"{random.gauss(-20.4 + drift, 0.2):.1f}")
            at = end + resting * MINUTE * random.uniform(0.88, 1.12)
        self._report_power("freezer")

    def tv_corner(self) -> None:
        random, timeline, box = self._random, self._timeline, "media_player.streaming_box"
        self._add("tv_corner", standby_watts=9.5)
        for on, off in timeline.spans("media_player.tv"):
            phases = [((off - on) / 3, round(random.uniform(85, 130), 1)) for _ in range(3)]
            self._run("tv_corner", on + PLUG_DELAY_SECONDS, phases)
            if off - on > 30 * MINUTE and random.random() < 0.7:
                start, app = on + random.uniform(2, 15) * MINUTE, {"app_name": random.choice(APPS)}
                pause = random.uniform(start + MINUTE, off - 12 * MINUTE)
                for at, state in ((start, "playing"), (pause, "paused"), (pause + 4 * MINUTE, "playing")):
                    timeline.report(at, box, state, app)
                timeline.report(off - random.uniform(0.5, 7) * MINUTE, box, "idle")
                timeline.report(off + random.uniform(10, 180) * MINUTE, box, "off")
        self._report_power("tv_corner")

    def vacuum(self) -> None:
        timeline, robot, level = self._timeline, "vacuum.roborock_s7", "sensor.roborock_s7_battery"
        self._add("vacuum", standby_watts=2)
        for day in timeline.days:
            start = timeline.clock(day, 10) + 2
            minutes = self._random.uniform(42, 58)
            recharging = [(2 * HOUR, 22.0)]
            if day.weekday() in (1, 3) and (
                end := self._programme("vacuum", start, [(minutes * MINUTE, 2)], recharging)
            ):
                for at, state in ((start, "cleaning"), (end, "returning"), (end + 80, "docked")):
                    timeline.report(at, robot, state)
                for at, used in ((start + 25 * MINUTE, 22), (end, minutes * 0.9), (end + 2 * HOUR, 0)):
                    timeline.report(at, level, str(round(100 - used)))

    def car_charger(self) -> None:
        """Plugged in on some evenings, it waits for the night."""
        timeline, status = self._timeline, "sensor.car_charger_status"
        self._add("car_charger", standby_watts=0)
        for day in timeline.days:
            start = timeline.clock(day, 24.5) + 4
            phases = [(self._random.uniform(1.5, 3.5) * HOUR, 7200.0), (14 * MINUTE, 3100.0)]
            if day.weekday() in (2, 6) and (end := self._programme("car_charger", start, phases)):
                timeline.report(start - self._random.uniform(3, 6) * HOUR, status, "awaiting_start")
                timeline.report(start, status, "charging")
                timeline.report(end, status, "completed")
                timeline.report(
                    timeline.clock(day, 31.5 + self._random.uniform(0, 0.2)), status, "disconnected"
                )
        self._report_power("car_charger", watts_per_unit=1000)

    def _add(self, name: str, standby_watts: float) -> None:
        self.loads[name] = Load(self._timeline.start, standby_watts)
        self._timeline.facts.runs[name] = []

    def _programme(
        self, name: str, at: float, phases: list[Phase], after: Sequence[Phase] = ()
    ) -> float | None:
        """Run it only if it ends in time: the demo stands still after its start, and it would never end."""
        if at + sum(seconds for seconds, _ in (*phases, *after)) >= self._timeline.end:
            return None
        return self._run(name, at, phases, after)

    def _run(self, name: str, at: float, phases: list[Phase], after: Sequence[Phase] = ()) -> float:
        load = self.loads[name]
        load.play(at, [*phases, *after])
        end = at + sum(seconds for seconds, _ in phases)
        self._timeline.facts.runs[name] += map(load.run, self._timeline.clipped([Span(at, end)]))
        return end

    def _report_power(self, name: str, watts_per_unit: float = 1) -> None:
        load = self.loads[name]
        for at, watts in zip(load.times, load.watts, strict=True):
            self._timeline.report(at, f"sensor.{name}_power", f"{watts / watts_per_unit:.1f}")
