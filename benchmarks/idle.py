"""A serving sidecar in which nothing changes, with the status socket open as the integration keeps it."""

import asyncio
from contextlib import suppress
from pathlib import Path

import aiohttp
import click

from benchmarks.data_folder import home_options, large_home
from benchmarks.figures import figure, under
from benchmarks.served import Served, serving, usage

# Every periodic job comes round once in this time.
_SECONDS = 300


def _file_times(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


async def _listen(sidecar: Served, seconds: float) -> None:
    headers = {"Authorization": f"Bearer {sidecar.token}"}
    async with aiohttp.ClientSession(headers=headers) as session:
        socket = await session.ws_connect(f"{sidecar.url}/api/v1/ws")
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                async for _ in socket:
                    continue
            raise click.ClickException("The sidecar closed the socket.")


@click.command()
@home_options
@click.option("--seconds", default=_SECONDS, show_default=True)
def main(size: int, homes: Path | None, seconds: int) -> None:
    with large_home(size, homes) as (folder, _), serving(folder) as sidecar:
        sidecar.settle()
        before, times = usage(sidecar.pid), _file_times(folder)
        asyncio.run(_listen(sidecar, seconds))
        spent = usage(sidecar.pid).processor_seconds - before.processor_seconds
        written = {path for path, _ in _file_times(folder).items() ^ times.items()}
    under("Idle: processor", 100 * spent / seconds, 1, "% of a core")
    figure("Idle: files written to", ", ".join(path.name for path in written) or "none", "none", not written)


if __name__ == "__main__":
    main()
