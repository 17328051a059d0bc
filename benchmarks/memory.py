"""Resident memory of a serving sidecar with the model, after it has been put to use."""

from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks.data_folder import END, home_options, large_home
from benchmarks.figures import figure, under
from benchmarks.served import serving, usage
from benchmarks.traffic import Traffic
from copilot_core.json_object import Json

_NAME = "Memory with the model"
_ASKED = 30


def everyday_requests(home: Json) -> Iterator[tuple[str, Json]]:
    entities = home["entities"]
    for entity in entities[:: len(entities) // _ASKED]:
        yield "search", {"text": entity["name"]}
        yield "query", {"entity_id": entity["entity_id"], "include_evidence": True}
        yield "ask", {"question": f"When did the {entity['name']} last change?"}


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    with large_home(size, homes) as (folder, home), serving(folder) as sidecar:
        sidecar.settle()
        for batch in Traffic(home).batches(END, END + 3600, 10_000):
            sidecar.call("events", batch)
        for route, body in everyday_requests(home):
            sidecar.call(route, body)
        used = usage(sidecar.pid)
    peak = f"peak {used.peak_megabytes:.0f}"
    if size == 1:
        under(_NAME, used.megabytes, 300, "MB", peak)
    else:
        figure(_NAME, f"{used.megabytes:,.0f} MB ({peak})")


if __name__ == "__main__":
    main()
