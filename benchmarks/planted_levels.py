"""Generates a home with threshold and adjustment habits, among devices that only share its rhythm."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

_START = 1_780_272_000
_DAY, _HOUR = 86400, 3600
_KEPT_SHARE = 0.9
_ROOMS = ("bath", "study", "utility", "bedroom", "hall", "lounge")
_UNITS = {"humidity": "%", "temperature": "°C", "carbon_dioxide": "ppm", "illuminance": "lx", "power": "W"}
Series = list[tuple[float, float]]


class Planted(NamedTuple):
    kind: str
    # None for the clock.
    trigger: str | None
    device: str
    # The limit or the level, and how far off it may be found.
    value: float | None = None
    tolerance: float = 0


class PlantedLevels:
    def __init__(self, seed: int, days: int = 28) -> None:
        self._random, self._days = Random(seed), days
        self._rows: dict[str, list[tuple[float, str, str, str]]] = defaultdict(list)
        self._described: dict[str, dict[str, str]] = {}
        self.planted: list[Planted] = []
        self._up = [_START + day * _DAY + self._random.gauss(7, 0.6) * _HOUR for day in range(days)]
        for room in (
            self._bath,
            self._study,
            self._laundry,
            self._bedroom,
            self._hall,
            self._lounge,
            self._noise,
        ):
            room()

    def write(self, path: Path, *, shifted: bool = False) -> None:
        """As Home Assistant exports a history. `shifted` moves each entity by its own number of days."""
        order, length = self._random.sample(range(self._days), self._days), self._days * _DAY
        self.shifts = {key: order[n % self._days] * shifted for n, key in enumerate(sorted(self._rows))}
        lines = ["entity_id,state,last_changed,temperature,brightness\n"]
        for key, rows in self._rows.items():
            rows = [row for row in rows if _START <= row[0] < _START + length]
            moved = sorted(((row[0] - _START + self.shifts[key] * _DAY) % length, row[1:]) for row in rows)
            for seconds, (state, temperature, brightness) in moved:
                at = datetime.fromtimestamp(_START + seconds, UTC).isoformat()
                lines.append(f"{key},{state},{at},{temperature},{brightness}\n")
        path.write_text("".join(lines))

    @property
    def description(self) -> dict[str, Any]:
        entities = [{"entity_id": key, **self._described.get(key, {})} for key in self._rows]
        for entity in entities:
            entity["area_id"] = entity["entity_id"].partition(".")[2].partition("_")[0]
        return {
            "time_zone": "UTC",
            "areas": [{"area_id": room, "name": room.title()} for room in _ROOMS],
            "entities": entities,
        }

    def _bath(self) -> None:
        random = self._random
        showers = [(up + random.uniform(0.2, 1.5) * _HOUR, random.uniform(10, 42)) for up in self._up]
        showers += [(at, random.uniform(10, 42)) for at in self._moments(0.5, 11, 15)]

        def humidity(at: float) -> float:
            return 50 + sum(_bump(at - start, 600, 1500) * height for start, height in showers)

        series = self._sensor(
            "sensor.bath_humidity", "humidity", humidity, random.choice((60, 120, 300)), 0.7
        )
        self._react(series, "sensor.bath_humidity", random.choice((65, 70, 75)), 5, "fan.bath_fan", (20, 240))

    def _study(self) -> None:
        suns = [self._random.uniform(0, 8) for _ in range(self._days + 1)]
        peaks = [self._random.gauss(15, 1) for _ in suns]

        def warmth(at: float) -> float:
            day, hour = divmod((at - _START) / _HOUR, 24)
            return 21 + suns[int(day)] * math.exp(-(((hour - peaks[int(day)]) / 3) ** 2))

        series = self._sensor("sensor.study_temperature", "temperature", warmth, 300, 0.05)
        limit, states = self._random.choice((24, 24.5, 25)), ("closed", "open")
        self._react(series, "sensor.study_temperature", limit, 0.6, "cover.study_blind", (60, 900), states)

    def _laundry(self) -> None:
        random, power = self._random, "sensor.utility_washing_machine_power"
        self._described[power] = {"device_class": "power", "unit": "W", "state_class": "measurement"}
        self._note(power, _START, "0")
        self._note("switch.utility_dryer", _START, "off")
        for start in (up + random.uniform(1, 10) * _HOUR for up in self._up if random.random() < 0.6):
            minutes = random.randint(60, 110)
            for minute in range(minutes):
                watts = 2000 if 5 < minute < 20 else random.choice((8, 120, 180, 250))
                self._note(power, start + 60 * minute, str(400 if minute > minutes - 8 else watts))
            self._note(power, end := start + 60 * minutes, "0")
            if random.random() < _KEPT_SHARE:
                self._use("switch.utility_dryer", end + random.uniform(120, 1200), ("on", "off"))
        self.planted.append(Planted("threshold", power, "switch.utility_dryer"))

    def _bedroom(self) -> None:
        stays = [(at, self._random.uniform(300, 1100)) for at in self._moments(1.2, 1, 14)]

        def stale(at: float) -> float:
            return 450 + sum(_bump(at - start, 5400, 2400) * height for start, height in stays)

        series = self._sensor("sensor.bedroom_co2", "carbon_dioxide", stale, 300, 8)
        self._react(series, "sensor.bedroom_co2", 1000, 100, "switch.bedroom_ventilation", (60, 600))

    def _hall(self) -> None:
        clouds = [self._random.uniform(0.15, 1) for _ in range(self._days + 1)]

        def light(at: float) -> float:
            day, hour = divmod((at - _START) / _HOUR, 24)
            return 500 * clouds[int(day)] * max(0, math.sin(math.pi * (hour - 6) / 14))

        series = self._sensor("sensor.hall_illuminance", "illuminance", light, 300, 0.5)
        self._react(series, "sensor.hall_illuminance", 60, 20, "light.hall_lamp", (30, 480), sign=-1)

    def _lounge(self) -> None:
        random, thermostat, lamp = self._random, "climate.lounge_thermostat", "light.lounge_lamp"
        warm, dim, hour = random.choice((21.5, 22, 23)), random.choice((40, 64, 90)), random.uniform(17, 20)
        self._note(lamp, _START, "off")
        self._note("media_player.lounge_tv", _START, "off")
        for day, up in enumerate(self._up):
            self._note(thermostat, up + random.uniform(0, 4) * _HOUR, "heat", random.choice((18, 19, 20)))
            if random.random() < _KEPT_SHARE:
                at = _START + day * _DAY + hour * _HOUR + random.gauss(0, 420)
                self._note(thermostat, at - 4, "heat", warm - 1)
                self._note(thermostat, at, "heat", warm + random.choice((0, 0, 0, 0, 0.5, -0.5)))
            self._note(lamp, lit := up + random.uniform(9, 11) * _HOUR, "on", brightness=255)
            self._note(lamp, lit + random.uniform(4.5, 6) * _HOUR, "off")
            if random.random() < 0.8:
                self._use(
                    "media_player.lounge_tv", at := lit + random.uniform(0.3, 4) * _HOUR, ("playing", "off")
                )
                if random.random() < _KEPT_SHARE:
                    self._note(lamp, at + random.uniform(5, 90), "on", brightness=round(random.gauss(dim, 8)))
        self.planted.append(Planted("adjustment", None, thermostat, warm, 0.5))
        self.planted.append(Planted("adjustment", "media_player.lounge_tv", lamp, dim, 15))

    def _noise(self) -> None:
        random = self._random
        for room in _ROOMS:
            for name in ("switch.{}_socket", "light.{}_ceiling", "binary_sensor.{}_motion"):
                self._note(key := name.format(room), _START, "off")
                for at in self._moments(random.choice((1, 3, 10)), 0, 16):
                    self._use(key, at, ("on", "off"), 60)
            for at in self._moments(1.5, 0, 16):
                self._note(f"climate.{room}_radiator", at, "heat", random.choice((16, 18, 20, 21)))
            for quantity, middle, swing in (("temperature", 20, 2), ("humidity", 50, 8)):
                phase, drift = random.uniform(0, _DAY), random.uniform(2, 9) * _DAY

                def wave(
                    at: float, m: float = middle, s: float = swing, p: float = phase, d: float = drift
                ) -> float:
                    return m + s * (math.sin(2 * math.pi * (at + p) / _DAY) + math.sin(2 * math.pi * at / d))

                self._sensor(f"sensor.{room}_wall_{quantity}", quantity, wave, 600, swing / 20)

    def _moments(self, per_day: float, first_hour: float, last_hour: float) -> Iterator[float]:
        """Counted from when the household gets up."""
        for up in self._up:
            count = int(per_day) + (self._random.random() < per_day % 1)
            yield from sorted(up + self._random.uniform(first_hour, last_hour) * _HOUR for _ in range(count))

    def _sensor(
        self, key: str, quantity: str, true: Callable[[float], float], every: int, noise: float
    ) -> Series:
        self._described[key] = {
            "device_class": quantity,
            "unit": _UNITS[quantity],
            "state_class": "measurement",
        }
        times = (at + self._random.uniform(0, 20) for at in range(_START, _START + self._days * _DAY, every))
        series = [(at, round(max(0, self._random.gauss(true(at), noise)), 1)) for at in times]
        for at, value in series:
            self._note(key, at, str(value))
        return series

    def _react(
        self,
        series: Series,
        sensor: str,
        limit: float,
        tolerance: float,
        device: str,
        seconds: tuple[int, int],
        states: tuple[str, str] = ("on", "off"),
        sign: int = 1,
    ) -> None:
        """People's own limit varies from one time to the next. They also use the device for no reason."""
        self._note(device, _START, states[1])
        felt, is_past = limit, True
        for at, value in series:
            if not is_past and sign * value > sign * felt:
                is_past, felt = True, self._random.gauss(limit, tolerance / 4)
                if self._random.random() < _KEPT_SHARE:
                    self._use(device, at + self._random.uniform(*seconds), states, 3000)
            elif sign * value < sign * limit - tolerance:
                is_past = False
        for at in self._moments(0.15, 0, 16):
            self._use(device, at, states, 60)
        self.planted.append(Planted("threshold", sensor, device, limit, tolerance))

    def _use(self, key: str, at: float, states: tuple[str, str], shortest: float = 1800) -> None:
        self._note(key, at, states[0])
        self._note(key, at + shortest * self._random.uniform(1, 5), states[1])

    def _note(
        self, key: str, at: float, state: str, temperature: object = "", brightness: object = ""
    ) -> None:
        self._rows[key].append((at, state, str(temperature), str(brightness)))


def _bump(seconds: float, rising: float, fading: float) -> float:
    if not 0 < seconds < rising + 8 * fading:
        return 0
    return seconds / rising if seconds < rising else math.exp((rising - seconds) / fading)
