"""History queries over the busy home's year, beside DuckDB and the tables of Home Assistant's recorder."""

import random
import statistics
import tempfile
import tracemalloc
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from benchmarks.busy import peers, stores
from benchmarks.busy.rows import DAY, END, START
from benchmarks.data_folder import home_options
from benchmarks.figures import figure, rounded, under
from benchmarks.timing import milliseconds, report
from copilot_core.copilot import Copilot
from copilot_core.figures.engine import run
from copilot_core.figures.query import HistoryQuery
from copilot_core.history.packing import unpack
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.times import Micros, to_iso

_ROUNDS, _RUNS_EACH = 5, 10
_WEEK, _DAY, _YEAR = (END - 8 * DAY, END - DAY), (END - 2 * DAY, END - DAY), (START, END)
Query = dict[str, Any]


def _query(of: str | Query, measure: str, period: str | peers.Period | None = None, **more: Any) -> Query:
    query = {"of": {"entity": of} if isinstance(of, str) else of, "measure": measure}
    if isinstance(period, tuple):
        query["period"] = {"start": to_iso(Micros(period[0])), "end": to_iso(Micros(period[1]))}
    elif period:
        query["period"] = {"relative": period}
    return query | {name.rstrip("_"): each for name, each in more.items()}


def _typical(light: str, door: str, power: str, meter: str, area: str) -> Iterator[Query]:
    best = {"order": "highest", "limit": 1}
    yield _query(light, "count", "last_month")
    yield _query(light, "duration", "past_7_days")
    yield _query(light, "duration")
    yield _query(door, "last")
    yield _query(door, "since")
    yield _query(door, "usual", "last_month")
    yield _query(door, "usual_time")
    yield _query(power, "state")
    yield _query(light, "duration", "this_week", compare={"period": {"relative": "last_week"}})
    yield _query(door, "count", "last_month", while_=[{"entity": light}])
    yield _query(door, "between", "last_month", until={"entity": light})
    yield _query(light, "duration", "last_month", group_by="hour", **best)
    yield _query(door, "count", "this_year", group_by="day", across="mean")
    yield _query({"domain": "light", "area": area}, "duration", "last_week", group_by="thing", **best)
    yield _query({"domain": "light"}, "state")
    yield _query(power, "maximum", "yesterday")
    yield _query(power, "mean", "last_month")
    yield _query({"entity": power, "above": 1000}, "duration", "yesterday")
    yield _query(meter, "amount", "last_month")
    yield _query(meter, "amount", "this_year", group_by="day", **best)


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    """Size 10 is the busy home. It shares its stores with the part `busy`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = stores.built(size, homes, Path(scratch))
        with Copilot(folder / "data") as copilot, stores.open_duck(folder / "year.duckdb") as duck:
            services = copilot.backend.services
            home = services.readers(ADMIN).home

            def ours(query: Query) -> Any:
                unpack.cache_clear()
                with services.storage.snapshot():
                    readers = Readers(services.stores, ADMIN, now=Micros(END - 1))
                    return run(readers, msgspec.convert(query, HistoryQuery)).value

            named = {
                name: [key for key, e in home.entities.items() if name in (e.domain, e.device_class)]
                for name in ("light", "door", "power", "energy")
            }
            ranking = _query({"entity": named["energy"]}, "amount", _YEAR, group_by="thing", order="highest")
            consumers = ranking | {"of": {"aspect": "energy"}}
            ours(consumers)  # The first query recognises the things.
            _time_typical(ours, [*named.values(), [*home.areas][:-3]])
            _time_ranking(partial(ours, ranking), len(named["energy"]))
            took = statistics.median(milliseconds([partial(ours, consumers)] * _ROUNDS))
            figure("The same, together with the plugs that tell only their power", f"{rounded(took)} ms")
            refs = {name: [home.refs[key] for key in keys] for name, keys in named.items()}
            with closing(peers.Recorder(Path(scratch, "recorder.db"), duck, refs)) as recorder:
                _beside_peers(ours, (peers.Duck(duck), recorder), named, refs)


def _time_typical(ours: Any, choices: list[list[str]]) -> None:
    chance = random.Random(1)
    rounds = [list(_typical(*map(chance.choice, choices))) for _ in range(_RUNS_EACH)]
    times = np.array([milliseconds(partial(ours, query) for query in queries) for queries in rounds])
    for took, query in zip(np.median(times, axis=0), rounds[0], strict=True):
        print(f"{took:6.1f} ms  {msgspec.json.encode(query).decode()}")
    report("history query", times.ravel().tolist(), 100)


def _time_ranking(rank: Any, meters: int) -> None:
    took = statistics.median(milliseconds([rank] * _ROUNDS))
    under("Ranking of all meters over a year", took, 500, "ms", f"{meters} meters")
    tracemalloc.start()
    rank()
    under("Memory added by that ranking", tracemalloc.get_traced_memory()[1] / 1e6, 50, "MB")
    tracemalloc.stop()


def _beside_peers(
    ours: Any,
    others: tuple[peers.Duck, peers.Recorder],
    named: dict[str, list[str]],
    refs: dict[str, list[int]],
) -> None:
    light, door, power, meter = (each[0] for each in named.values())
    lamp, contact, watts, counter = (each[0] for each in refs.values())
    best = {"order": "highest", "limit": 1}
    for what, query, name, *asked in (
        ("A door's openings in a week", _query(door, "count", _WEEK), "count", contact, _WEEK),
        ("A light's time on in a week", _query(light, "duration", _WEEK), "longest_above", [lamp], 0, _WEEK),
        (
            "The light that was on longest in a day",
            _query({"domain": "light"}, "duration", _DAY, group_by="thing", **best),
            *("longest_above", refs["light"], 0, _DAY),
        ),
        (
            "A power's time above a limit in a day",
            _query({"entity": power, "above": 1000}, "duration", _DAY),
            *("longest_above", [watts], 1000, _DAY),
        ),
        ("A power's highest in the year", _query(power, "maximum", _YEAR), "highest", watts, _YEAR),
        (
            "A meter's highest day in the year",
            _query(meter, "amount", _YEAR, group_by="day", **best),
            *("most_used", [counter], DAY, _YEAR),
        ),
        (
            "The meter that used most in the year",
            _query({"entity": named["energy"]}, "amount", _YEAR, group_by="thing", **best),
            *("most_used", refs["energy"], END, _YEAR),
        ),
    ):
        reads = [partial(ours, query), *(partial(getattr(each, name), *asked) for each in others)]
        if not np.allclose(values := [read() for read in reads], values[0], rtol=0.001):
            raise click.ClickException(f"{what}: the stores disagree: {values}.")
        own, duck, recorder = (rounded(statistics.median(milliseconds([read] * _ROUNDS))) for read in reads)
        figure(what, f"{own} ms (DuckDB {duck}, recorder {recorder})")


if __name__ == "__main__":
    main()
