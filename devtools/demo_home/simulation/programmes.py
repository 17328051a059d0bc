"""The phases that appliances go through."""

from random import Random

from ..life import MINUTE
from .load import Phase


def washing(random: Random) -> list[Phase]:
    """In the soaking pause it draws hardly more than when it has finished."""
    phases = [(2, 25), (random.choice((9, 15, 15, 26)), 2050), *_tumbling(3), (8, 2.5), *_tumbling(2)]
    return _varied(random, [*phases, (3, 40), (2, 260), *_tumbling(2), (2, 35), (4, 330), (6, 520), (1, 20)])


def quick_washing(random: Random) -> list[Phase]:
    return _varied(random, [(2, 20), (13, 1880), *_tumbling(3), (4, 3), *_tumbling(1), (2, 30), (6, 410)])


def drying(random: Random) -> list[Phase]:
    heating = [(random.uniform(18, 30), watts) for watts in (610, 740, 790, 720)]
    return _varied(random, [(2, 160), *heating, (7, 150)])


def against_creases(random: Random) -> list[Phase]:
    """The drum turns now and then, until somebody opens the door."""
    return [(9.5 * MINUTE, 2.8), (25, 135)] * random.randint(2, 6)


def dishwashing(seconds: float) -> list[Phase]:
    return [
        (seconds * share, watts)
        for share, watts in ((0.1, 50), (0.12, 1950), (0.5, 60), (0.1, 1950), (0.18, 15))
    ]


def _tumbling(times: int) -> list[tuple[float, float]]:
    return [(4, 150), (3, 70)] * times


def _varied(random: Random, minutes_and_watts: list[tuple[float, float]]) -> list[Phase]:
    return [
        (minutes * MINUTE * random.uniform(0.85, 1.15), round(watts * random.uniform(0.95, 1.05), 1))
        for minutes, watts in minutes_and_watts
    ]
