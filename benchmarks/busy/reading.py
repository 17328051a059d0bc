"""The same figures from the sidecar's reader and from DuckDB, whose queries need not judge any reading."""

import statistics
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
import numpy as np

from benchmarks.busy.rows import DAY, END, HOUR, START
from benchmarks.busy.stores import open_duck
from benchmarks.figures import figure, rounded
from benchmarks.timing import milliseconds
from copilot_core.copilot import Copilot
from copilot_core.history.packing import unpack
from copilot_core.history.reader import HistoryReader
from copilot_core.home.scope import ADMIN
from copilot_core.times import Micros, length

_SENSOR = "sensor.plug_0_power"
_ROUNDS = 5
# It begins and ends within an hour, as most periods that end now do.
_A_DAY = (START + 200 * DAY + HOUR // 3, START + 201 * DAY + HOUR // 3)
_A_MONTH, _THE_YEAR = (START + 100 * DAY, START + 130 * DAY), (START, END)
_OF = "FROM rows WHERE entity IN ({}) AND time >= {} AND time < {}"


def compare(folder: Path, recorder_milliseconds: float) -> None:
    with Copilot(folder / "data") as copilot, open_duck(folder / "year.duckdb") as duck:
        services = copilot.backend.services
        home = services.readers(ADMIN).home
        sensors = [key for key, entity in home.entities.items() if entity.unit]
        meters = [key for key in sensors if home.entities[key].unit == "kWh"]

        def ours(name: str, entity_ids: Sequence[str], period: tuple[int, int]) -> list[float]:
            unpack.cache_clear()
            history, span = services.readers(ADMIN)[HistoryReader], (Micros(period[0]), Micros(period[1]))
            with services.storage.snapshot():
                if name == "above":
                    line = history.timeline(entity_ids[0], span, _is_high)
                    return [int(length(line.spans_in(_is_high)))]
                return [getattr(history.readings(key, span).summary([span]), name) for key in entity_ids]

        def theirs(name: str, entity_ids: Sequence[str], period: tuple[int, int]) -> list[float]:
            rows = _OF.format(", ".join(str(home.refs[key]) for key in entity_ids), *period)
            by_entity = f"{rows} GROUP BY entity ORDER BY entity"
            sql = {
                "used": f"SELECT max(value) - min(value) {by_entity}",
                "maximum": f"SELECT max(value) {by_entity}",
                "above": "SELECT sum(lasted) FILTER (value > 1000) FROM "
                f"(SELECT value, lead(time) OVER (ORDER BY time) - time AS lasted {rows})",
            }[name]
            return [value for (value,) in duck.execute(sql).fetchall()]

        for what, *asked in (
            ("What each meter used in the year", "used", meters, _THE_YEAR),
            ("One sensor's highest in the year", "maximum", [_SENSOR], _THE_YEAR),
            ("One sensor's time above a limit in a month", "above", [_SENSOR], _A_MONTH),
            ("Each sensor's highest in a day", "maximum", sensors, _A_DAY),
            ("One sensor's highest in a day", "maximum", [_SENSOR], _A_DAY),
        ):
            _side_by_side(what, ours, theirs, asked)
        hour = ("maximum", [_SENSOR], (_A_DAY[0], _A_DAY[0] + HOUR))
        _side_by_side("One sensor's hour", ours, theirs, hour, f", recorder {rounded(recorder_milliseconds)}")


def _is_high(state: str | float) -> bool:
    return isinstance(state, float) and state > 1000


def _side_by_side(
    what: str, ours: Callable[..., Any], theirs: Callable[..., Any], asked: Sequence[Any], remark: str = ""
) -> None:
    # DuckDB's simple queries overlook the reading that held when the period began.
    if not np.allclose(ours(*asked), theirs(*asked), rtol=0.001):
        raise click.ClickException(f"{what}: the two stores disagree.")
    own, other = (
        statistics.median(milliseconds([partial(read, *asked)] * _ROUNDS)) for read in (ours, theirs)
    )
    figure(
        what, f"{rounded(own)} ms (DuckDB {rounded(other)}{remark})", "no slower than DuckDB", own <= other
    )
