"""Times the brain-graph card with a large home, in Chromium and a real Home Assistant's page."""

import argparse
import gzip
import json
import random
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import JSHandle, Page

from benchmarks.figures import figure, under
from benchmarks.large_home import describe
from devtools.browser import chromium, signed_in
from devtools.home_assistant import HomeAssistant
from devtools.process import REPOSITORY
from devtools.sidecar import Sidecar

_BUNDLE = REPOSITORY / "custom_components" / "home_copilot" / "frontend" / "home-copilot.js"
_LOADS = 5
_FRAMES = 240
_IDLE_SECONDS = 5
# Two frames of a 60 Hz screen.
_SMOOTH_MILLISECONDS = 34


def _rules(entities: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A habit for every binary sensor: mostly of the device beside it, and at times of one anywhere."""
    chance = random.Random(3)
    lights = [entity for entity in entities if entity["entity_id"].startswith("light.")]
    return [
        {
            "A": f"{sensor['entity_id']}:on",
            "B": f"{(beside if chance.random() < 0.8 else chance.choice(lights))['entity_id']}:on",
            "dt_sec": 30,
            "confidence": chance.uniform(0.5, 1),
        }
        for beside, sensor in pairwise(entities)
        if sensor["entity_id"].startswith("binary_sensor.")
    ]


def _fetch_graph(folder: Path, home: dict[str, Any]) -> str:
    rules = folder / "rules.json"
    rules.write_text(json.dumps({"rules": _rules(home["entities"])}))
    with Sidecar(folder) as sidecar:
        sidecar.start()
        sidecar.api("home", home, method="PUT")
        sidecar.command("import", rules)
        started = time.perf_counter()
        graph = sidecar.api("graph", {})
        milliseconds = 1000 * (time.perf_counter() - started)
    text = json.dumps(graph, separators=(",", ":"))
    habits = sum(node["type"] == "pattern" for node in graph["nodes"])
    print(f"{len(graph['nodes'])} nodes, {habits} of them habits, and {len(graph['edges'])} edges")
    print(f"the sidecar's reply: {milliseconds:.0f} ms, {len(text) / 1000:.0f} kB")
    return text


def _prepare(page: Page, bundle: Path, graph: str, home: dict[str, Any]) -> JSHandle:
    page.goto("/profile")
    page.wait_for_function("() => document.querySelector('home-assistant')?.hass?.config")
    page.wait_for_load_state("networkidle")
    page.add_script_tag(path=bundle, type="module")
    page.wait_for_function("() => Boolean(customElements.get('home-copilot-brain-graph'))")
    script = Path(__file__).with_suffix(".js").read_text()
    return page.evaluate_handle(script, {"graph": graph, "entities": home["entities"]})


def _pan(card: JSHandle, name: str) -> None:
    run = card.evaluate("(card, frames) => card.pan(frames)", _FRAMES)
    times = run["times"]
    p95 = statistics.quantiles(times, n=20)[-1]
    size = f"{run['nodes']} nodes, {run['arrows']} arrows"
    under(f"Brain graph: a frame while panning {name}, p95", p95, _SMOOTH_MILLISECONDS, "ms", size)


def _measure(page: Page, bundle: Path, graph: str, home: dict[str, Any]) -> None:
    paints = []
    for _ in range(_LOADS):
        card = _prepare(page, bundle, graph, home)
        paints.append(card.evaluate("(card) => card.firstPaint()"))
    under(
        "Brain graph: first paint, longest",
        max(paints),
        1000,
        "ms",
        f"median {statistics.median(paints):.0f}",
    )
    _pan(card, "the first picture")
    draws = card.evaluate("(card, seconds) => card.idle(seconds)", _IDLE_SECONDS)
    figure("Brain graph: draws while idle", str(draws), "0", not draws)
    print(f"a search that finds every light: {card.evaluate('(card) => card.search(`light`)'):.0f} ms")
    _pan(card, "a search's results")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", type=int, default=2000)
    parser.add_argument("--bundle", type=Path, default=_BUNDLE)
    options = parser.parse_args()
    gzipped = len(gzip.compress(options.bundle.read_bytes()))
    under("Bundle of the cards, gzipped", gzipped / 1000, 100, "kB")
    home = describe(options.entities)
    with tempfile.TemporaryDirectory() as name, HomeAssistant(Path(name)) as ha:
        graph = _fetch_graph(Path(name), home)
        ha.start()
        with chromium() as browser, signed_in(browser, ha.url, ha.refresh_token or "") as page:
            _measure(page, options.bundle, graph, home)


if __name__ == "__main__":
    main()
