"""Imports Home Assistant once, and does each replay in a fork of its own, which leaves nothing behind."""

import asyncio
import gc
import logging
import os
import traceback

from .clock import Clock, VirtualLoop
from .confinement import confine
from .host import Host, Json


def main() -> None:
    os.nice(19)
    logging.disable()
    host, clock = Host(), Clock()
    clock.install()
    from .replay import LEAD_SECONDS, Replay  # Only now, with the clock in place.

    def replay(job: Json) -> None:
        clock.origin = job["start"] - LEAD_SECONDS
        loop = VirtualLoop(clock)
        asyncio.set_event_loop(loop)
        confine()
        loop.run_until_complete(Replay(host, job).async_run())

    gc.freeze()
    while True:
        job = host.listen()
        if (child := os.fork()) == 0:
            try:
                replay(job)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        if os.waitpid(child, 0)[1]:
            return


main()
