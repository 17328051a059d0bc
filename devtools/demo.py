"""Starts the sidecar and a real Home Assistant with a generated home, and connects them."""

import argparse
import fcntl
import os
import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .home_assistant import HomeAssistant
from .process import REPOSITORY, ServerError
from .sidecar import COMMAND, Sidecar

HISTORY_DAYS = 56
FOLDER = REPOSITORY / ".demo"
GREETING = """
The demo is running, and has learned {habits} habits from {events} generated changes.

    Address   {ha.url}
    Sign in   {ha.username} / {ha.password}

Open {ha.url}/home-copilot for the graph, the suggestions and your questions,
and {ha.url}/config/integrations/integration/home_copilot for the sensors and options.
From a second terminal:

    {command} --data {sidecar.data} habits

Ctrl-C stops both. The next start makes a new home.
"""


class Demo(NamedTuple):
    ha: HomeAssistant
    sidecar: Sidecar


def start_demo(ha: HomeAssistant, sidecar: Sidecar, history_days: int = HISTORY_DAYS) -> Demo:
    """Return once the habits are learned."""
    print("Starting the sidecar and Home Assistant ...", flush=True)
    with ThreadPoolExecutor() as beside:
        sidecar_start = beside.submit(sidecar.start)
        ha.start()
        sidecar_start.result()
    print(f"Generating a home with {history_days} days of history ...", flush=True)
    ha.add_integration("demo_home", history_days=history_days)
    print("Connecting them, reading the history and learning ...", flush=True)
    ha.add_integration("home_copilot", url=sidecar.url, token=sidecar.token)
    sidecar.wait_for("the first learning", lambda: sidecar.api("status")["last_learned"])
    return Demo(ha, sidecar)


def _claim(folder: Path) -> None:
    """Empty the folder, unless another demo is using it. The lock ends with this process."""
    folder.mkdir(exist_ok=True)
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as err:
        raise ServerError("A demo is already running from this checkout. Stop it first.") from err
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="Home Assistant's port (default: any free one)")
    parser.add_argument("--language", choices=("en", "de"), default="en", help="the home's language")
    parser.add_argument(
        "--no-model", action="store_true", help="download no embedding model; search by words only"
    )
    arguments = parser.parse_args()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop_signal, signal.default_int_handler)
    try:
        _claim(FOLDER)
        with (
            Sidecar(FOLDER, with_model=not arguments.no_model) as sidecar,
            HomeAssistant(FOLDER, port=arguments.port, language=arguments.language) as ha,
        ):
            start_demo(ha, sidecar)
            print(
                GREETING.format(ha=ha, sidecar=sidecar, command=COMMAND, **sidecar.api("status")), flush=True
            )
            while ha.is_running and sidecar.is_running:
                time.sleep(1)
            ended = sidecar if ha.is_running else ha
            raise ServerError(f"{ended.name} has ended; see {ended.log}")
    except KeyboardInterrupt:
        print("\nThe demo has stopped.")
    except ServerError as err:
        sys.exit(str(err))


if __name__ == "__main__":
    main()
