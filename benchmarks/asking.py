"""Times of questions in words, over a generated home with a million changes.

Through the Python API, with no language model. Each area has a thermometer and a meter, and those
make half of the changes; the history is not rolled up, which is the slower case. Each question is of
another entity.
"""

import random
import statistics
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any

import click

from benchmarks.large_home import describe
from benchmarks.timing import milliseconds, report
from copilot_core.copilot import Copilot
from copilot_core.history.model import Batch, Change
from copilot_core.history.store import EventStore
from copilot_core.times import DAY, Micros, from_datetime

_NOW = datetime(2026, 4, 1, 18, tzinfo=UTC)
_DAYS = 90
_RUNS_EACH = 20
_QUESTIONS = (
    "How often was the {light} turned on last month?",
    "Wie lange war {light} in den letzten 7 Tagen an?",
    "how long was the {light} on in total",
    "When was the {door} last opened?",
    "Was the {door} open yesterday at 3 pm?",
    "Was the {light} on longer this week than last week?",
    "How often did the {door} open while the {light} was on last month?",
    "What was the average temperature in {area} last month?",
    "Höchste Temperatur in {area} gestern?",
    "How much energy did {area} use in February?",
    "Which light in {area} was on longest last week?",
    "Which light was on longest yesterday?",
    "Which windows are open?",
    "What is in {area}?",
    "Why did the {light} come on?",
    "how ofetn was the {light} swiched on yesterday",
)


def _with_sensors(home: dict[str, Any]) -> dict[str, Any]:
    sensors = [
        {
            "entity_id": f"sensor.{kind}_{area['area_id']}",
            "name": f"{area['name']} {kind}",
            "area_id": area["area_id"],
            "device_class": kind,
        }
        for area in home["areas"]
        for kind in ("temperature", "energy")
    ]
    return {**home, "entities": home["entities"] + sensors}


def _history(entities: list[dict[str, Any]], changes: int, chance: random.Random) -> Iterator[Batch]:
    end = from_datetime(_NOW)
    start = end - _DAYS * DAY
    keys = [entity["entity_id"] for entity in entities if not entity["entity_id"].startswith("automation.")]
    sensors = [key for key in keys if key.startswith("sensor.")]
    for group in (sensors, [key for key in keys if key not in sensors]):
        for key in group:
            times = sorted(
                Micros(chance.randrange(int(start), int(end))) for _ in range(changes // 2 // len(group))
            )
            states = (f"{n / 7:.2f}" if group is sensors else ("off", "on")[n % 2] for n in range(len(times)))
            yield Batch(
                [Change(key, state, at) for state, at in zip(states, times, strict=True)],
                coverage=[(start, end)],
            )


def _questions(home: dict[str, Any], chance: random.Random) -> Iterator[str]:
    def named(ending: str) -> list[str]:
        return [entity["name"] for entity in home["entities"] if entity["name"].endswith(ending)]

    names = {
        "light": named("ceiling light"),
        "door": named("door"),
        "area": [area["name"] for area in home["areas"]][:-3],
    }
    for question in _QUESTIONS * _RUNS_EACH:
        yield question.format(**{loader: chance.choice(choices) for loader, choices in names.items()})


def _answered(copilot: Copilot, question: str) -> None:
    answer = copilot.ask(question, now=_NOW)
    # The generated history records no causes.
    if answer["status"] != "answered" and not question.startswith("Why"):
        raise click.ClickException(f"{question} {answer['answer']}")


@click.command()
@click.option("--entities", default=1000, show_default=True)
@click.option("--changes", default=1_000_000, show_default=True)
def main(entities: int, changes: int) -> None:
    chance, home = random.Random(1), _with_sensors(describe(entities))
    with tempfile.TemporaryDirectory() as folder, Copilot(folder) as copilot:
        copilot.set_home(home)
        copilot.backend.services[EventStore].append(_history(home["entities"], changes, chance))
        (first,) = milliseconds([partial(copilot.ask, "What is on?", now=_NOW)])
        print(f"The first question, which builds the graph and the name index: {first:.0f} ms")
        times = milliseconds(partial(_answered, copilot, question) for question in _questions(home, chance))
    for position, question in enumerate(_QUESTIONS):
        print(f"{statistics.median(times[position :: len(_QUESTIONS)]):6.1f} ms  {question}")
    report("question in words", times, 100)


if __name__ == "__main__":
    main()
