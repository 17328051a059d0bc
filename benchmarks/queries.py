"""Query times through the Python API, with the real model and no cache hit."""

import random
import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click
import faiss
import numpy as np

from benchmarks.data_folder import home_options, large_home
from benchmarks.figures import figure, rounded
from benchmarks.timing import milliseconds, report
from copilot_core.copilot import Copilot, RAGQuery
from copilot_core.embeddings.embedder import Embedder
from copilot_core.embeddings.store import PassageStore
from copilot_core.home.scope import ADMIN
from copilot_core.home.store import HomeStore
from copilot_core.services.wiring import Services

_RUNS = 300
_NEAREST = 20
_AIM_BESIDE_FAISS = 1.5
_QUESTIONS = ("is the {} on", "where is the {}", "turn off the {} please", "wie steht es um {}", "{}")
_COMBINED = (
    ("semantic", "tell me about the {}"),
    ("causal", "what happens when the {} turns on"),
    ("temporal", "what does the {} usually do in the evening"),
    ("structural", "which automations use the {}"),
    ("contextual", "I want to relax with the {}"),
)


def _uncached(services: Services, calls: list[Callable[[], object]]) -> Iterator[Callable[[], object]]:
    for call in calls:
        # The steps of earlier walks are kept only until the graph changes.
        services.storage.touch("graph")
        if embedder := services[PassageStore].loader.embedder:
            embedder.embed_question.cache_clear()
        yield call


def _beside_faiss(services: Services, embedder: Embedder, texts: list[str]) -> None:
    """From a question's vector to the nearest ids. Ours also catches up with SQLite and applies a scope."""
    bare = faiss.IndexFlatIP(embedder.dimensions)
    stored = b"".join(vector for (vector,) in services.storage.rows("SELECT vector FROM vectors"))
    bare.add(np.frombuffer(stored, np.float32).reshape(-1, embedder.dimensions))
    passages, hidden = services[PassageStore], services[HomeStore].visibility(ADMIN).hidden_entity_ids

    def ours(vector: np.ndarray) -> object:
        allowed = passages.catalogue.without(hidden, ADMIN.may_see_person)
        return passages.vectors.index_of(embedder).nearest(vector, allowed, _NEAREST)

    vectors = [embedder.embed([text]) for text in texts]
    pairs = [milliseconds([partial(ours, each), partial(bare.search, each, _NEAREST)]) for each in vectors]
    with_scope, alone = map(statistics.median, zip(*pairs, strict=True))
    figure(
        "Vector search, as a multiple of bare FAISS's time",
        f"{with_scope / alone:.2f} ({rounded(with_scope)} and {rounded(alone)} ms)",
        f"at most {_AIM_BESIDE_FAISS}",
        with_scope / alone <= _AIM_BESIDE_FAISS,
    )


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    chance = random.Random(3)
    with large_home(size, homes) as (folder, home), Copilot(folder) as copilot:
        copilot.search("warm up")
        services = copilot.backend.services
        loader = services[PassageStore].loader
        embedder = loader.embedder or sys.exit(loader.reason)
        status = copilot.status()
        print({key: status[key] for key in ("events", "graph_nodes", "graph_edges", "vectors")})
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
            ("graph query", 10): [partial(copilot.query, query) for query in graph],
            ("vector query", 50): [partial(copilot.search, text) for text in texts],
            ("combined query", 100): [partial(copilot.query, query) for query in combined],
        }
        for (name, aim), calls in measured.items():
            report(name, milliseconds(_uncached(services, calls)), aim)
        _beside_faiss(services, embedder, texts)


if __name__ == "__main__":
    main()
