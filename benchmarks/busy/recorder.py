"""Has Home Assistant's own recorder store an hour, and prints what that took. It runs in its environment."""

import asyncio
import json
import os
import sys
import tempfile
import time
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

from homeassistant import bootstrap, config_entries, loader
from homeassistant.components.recorder import history, tasks
from homeassistant.core import HomeAssistant
from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component

from benchmarks.busy.rows import END, HOUR, changes
from benchmarks.busy.wear import bytes_written

# The recorder's default.
_COMMIT_SECONDS = 5


async def _started(folder: str) -> HomeAssistant:
    """With the recorder alone, so it opens no port."""
    hass = HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    recorder.async_initialize_recorder(hass)
    if not await async_setup_component(hass, "recorder", {"recorder": {}}):
        sys.exit("The recorder did not start.")
    await hass.async_start()
    await recorder.get_instance(hass).async_recorder_ready.wait()
    return hass


async def _measure(size: int, folder: str) -> dict[str, float]:
    hass, hour = await _started(folder), changes(size, END, END + HOUR)
    instance, before = recorder.get_instance(hass), bytes_written(os.getpid())
    for _, batch in groupby(hour, key=lambda change: change[0] // _COMMIT_SECONDS):
        for at, entity, state in batch:
            attributes = {"friendly_name": entity["name"], "unit_of_measurement": entity.get("unit")}
            hass.states.async_set(entity["entity_id"], state, attributes, timestamp=at)
        instance.queue_task(tasks.CommitTask())
        await instance.async_block_till_done()
    written = bytes_written(os.getpid()) - before

    def read() -> float:
        started, period = (
            time.perf_counter(),
            [datetime.fromtimestamp(at / 1e6, UTC) for at in (END, END + HOUR)],
        )
        sensor = next(
            entity["entity_id"] for _, entity, _ in hour if entity["entity_id"].endswith("_0_power")
        )
        history.get_significant_states(
            hass, period[0], period[1], [sensor], None, False, True, True, True, True
        )
        return 1000 * (time.perf_counter() - started)

    reading = sorted([await instance.async_add_executor_job(read) for _ in range(5)])[2]
    await hass.async_stop()
    return {"rows": len(hour), "written": written, "milliseconds": reading}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measured = asyncio.run(_measure(int(sys.argv[1]), folder))
        size = sum(path.stat().st_size for path in Path(folder).glob("*.db*"))
    print(json.dumps(measured | {"size": size}))


if __name__ == "__main__":
    main()
