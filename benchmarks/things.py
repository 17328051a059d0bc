"""How long the things of the busy home take to recognise, with nothing cached."""

import tempfile
import time
from pathlib import Path

from benchmarks.busy.rows import home
from benchmarks.figures import under
from copilot_core.copilot import Copilot
from copilot_core.home.model import Description
from copilot_core.home.store import HomeStore
from copilot_core.inputs import checked
from copilot_core.things.store import ThingStore

_SIZE = 10


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Copilot(Path(folder)) as copilot:
        services = copilot.backend.services
        services[HomeStore].replace(checked(Description, home(_SIZE)))
        started = time.thread_time()
        things = services[ThingStore].things
        found = f"{len(things.home.entities):,} entities, {len(things.all):,} things"
        under("Recognising things", time.thread_time() - started, 2, "s", found)


if __name__ == "__main__":
    main()
