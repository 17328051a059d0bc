"""Works out what the household's days mean for its appliances, heating, meters and devices."""

from collections.abc import Callable
from datetime import date, datetime, tzinfo

from ..facts import Facts
from ..life import Happening, live
from .appliances import run_appliances
from .health import wear_devices
from .heating import heat
from .meters import read_meters
from .timeline import Timeline
from .weather import make_weather


def simulate(
    days: int, now: datetime, zone: tzinfo, sun_on: Callable[[date], tuple[float, float]]
) -> tuple[list[Happening], Facts]:
    """Return the changes of so many days before `now`, in order, and the truth behind them."""
    timeline = Timeline(days, now, zone, live(days, now, zone, sun_on))
    weather = make_weather(timeline)
    loads = run_appliances(timeline)
    burner = heat(timeline, weather)
    read_meters(timeline, weather, loads, burner)
    wear_devices(timeline, weather)
    return timeline.changes(), timeline.facts
