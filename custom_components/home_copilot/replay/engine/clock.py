"""A clock that jumps to the next timer whenever there is nothing to do."""

import asyncio
import math
import selectors
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import Context
from datetime import UTC, datetime, tzinfo
from typing import Final, override

from homeassistant.util import dt as dt_util

MICROSECOND: Final = 1e-6


class Clock:
    def __init__(self) -> None:
        self.origin = time.time()
        # Whole microseconds, so that no error adds up over millions of jumps.
        self.elapsed = 0

    def now(self) -> float:
        return self.origin + self.elapsed * MICROSECOND

    def install(self) -> None:
        """Call this before importing more of Home Assistant, which binds these names as it is imported."""

        def local_now(time_zone: tzinfo | None = None) -> datetime:
            return datetime.fromtimestamp(self.now(), time_zone or dt_util.get_default_time_zone())

        time.time = self.now
        vars(dt_util).update(
            utcnow=lambda: local_now(UTC), now=local_now, naive_now=lambda: local_now().replace(tzinfo=None)
        )


class _JumpingSelector(selectors.SelectSelector):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    @override
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout is None:
            raise RuntimeError("nothing is left to wait for")
        if timeout > 0:
            self._clock.elapsed += max(1, math.ceil(timeout / MICROSECOND - 0.01))
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        super().__init__(_JumpingSelector(clock))

    @override
    def time(self) -> float:
        return self._clock.elapsed * MICROSECOND

    @override
    def run_in_executor[*Ts, T](
        self, executor: Executor | None, func: Callable[[*Ts], T], *args: *Ts
    ) -> asyncio.Future[T]:
        """At once, as the clock would run away while a thread works."""
        done = self.create_future()
        try:
            done.set_result(func(*args))
        except Exception as err:
            done.set_exception(err)
        return done


def call_at(moment: float, call: Callable[..., object], *args: object) -> asyncio.TimerHandle:
    """Never in this very instant, so that all that one change sets off is done before the next."""
    delay = max(moment - time.time(), MICROSECOND)
    # What happens then is no part of the run that is under way now.
    return asyncio.get_running_loop().call_later(delay, call, *args, context=Context())
