"""Query times through the Python API, with the real model and no cache hit."""

import json
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from benchmarks.large_home import describe
from benchmarks.timing import milliseconds, report
from copilot_core.copilot import Copilot, RAGQuery
from copilot_core.embeddings.passage import Passage, terms

_RUNS = 300
_QUESTIONS = ("is the {} on", "where is the {}", "turn off the {} please", "wie steht es um {}", "{}")
_NOTES = (
    "Error E{1} means that the {0} is too hot",
    "Clean the {0} every {1} days",
    "Reset the {0} with code {1}",
)
_COMBINED = (
    ("semantic", "tell me about the {}"),
    ("causal", "what happens when the {} turns on"),
    ("temporal", "what does the {} usually do in the evening"),
    ("structural", "which automations use the {}"),
    ("contextual", "I want to relax with the {}"),
)


def _rules(entities: list[dict[str, Any]], count: int, chance: random.Random) -> list[dict[str, Any]]:
    devices = [
        e["entity_id"] for e in entities if not e["entity_id"].startswith(("binary_sensor", "automation"))
    ]
    pairs: set[tuple[str, str]] = set()
    while len(pairs) < count:
        pairs.add((chance.choice(entities)["entity_id"], chance.choice(devices)))
    return [
        {
            "A": f"{a}:on@hour:{chance.randrange(24)}",
            "B": f"{b}:on",
            "dt_sec": 30,
            "confidence": chance.uniform(0.5, 1),
        }
        for a, b in sorted(pairs)
    ]


def _notes(entities: list[dict[str, Any]], count: int, chance: random.Random) -> Iterator[Passage]:
    """Sentences as from manuals. They name the home's things, so they compete in every search."""
    for number in range(count):
        entity = chance.choice(entities)
        text = chance.choice(_NOTES).format(entity["name"].lower(), number)
        yield Passage(
            "document", str(number), text, terms(text), entity_ids=(entity["entity_id"],), shown=text
        )


def _fill(copilot: Copilot, folder: Path, home: dict[str, Any], habits: int, vectors: int) -> None:
    entities, chance = home["entities"], random.Random(2)
    copilot.set_home(home)
    rules = folder / "rules.json"
    rules.write_text(json.dumps({"rules": _rules(entities, habits, chance)}))
    copilot.import_files([rules])
    copilot._stores.vectors.passages.replace(
        "document", _notes(entities, vectors - habits - len(entities), chance)
    )
    copilot.search("warm up")


def _uncached(copilot: Copilot, calls: list[Callable[[], object]]) -> Iterator[Callable[[], object]]:
    for call in calls:
        copilot._stores.engine.traversal.clear_cache()
        if embedder := copilot._stores.vectors.slot.embedder:
            embedder.embed_question.cache_clear()
        yield call


@click.command()
@click.option("--entities", "entity_count", default=1000, show_default=True)
@click.option("--habits", default=1000, show_default=True)
@click.option("--vectors", default=10_000, show_default=True)
@click.option("--data", type=click.Path(path_type=Path), help="Keep the data here, to embed only once.")
def main(entity_count: int, habits: int, vectors: int, data: Path | None) -> None:
    home, chance = describe(entity_count), random.Random(3)
    with tempfile.TemporaryDirectory() as scratch, Copilot(data or scratch) as copilot:
        _fill(copilot, Path(scratch), home, habits, vectors)
        status = copilot.status()
        if status["embedding"]["state"] != "ready":
            sys.exit(status["embedding"]["reason"])
        print(
            {key: status[key] for key in ("graph_nodes", "graph_edges", "vectors")},
            f"{entity_count} entities",
        )
        picked = chance.choices(home["entities"], k=_RUNS)
        graph = [
            RAGQuery(query_type=kind, entity_id=e["entity_id"])
            for e in picked
            for kind in ("structural", "causal")
        ]
        texts = [chance.choice(_QUESTIONS).format(e["name"].lower()) for e in picked]
        combined = [
            RAGQuery(query_type=kind, text=text.format(e["name"].lower()), include_evidence=True)  # type: ignore[arg-type]
            for e, (kind, text) in zip(picked, _COMBINED * _RUNS, strict=False)
        ]
        measured: dict[tuple[str, int], list[Callable[[], object]]] = {
            ("graph query, two hops", 10): [partial(copilot.query, query) for query in graph],
            ("vector search", 50): [partial(copilot.search, text) for text in texts],
            ("combined query with evidence", 100): [partial(copilot.query, query) for query in combined],
        }
        met = [
            report(name, milliseconds(_uncached(copilot, calls)), aim)
            for (name, aim), calls in measured.items()
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
