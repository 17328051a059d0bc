"""Replays one automation at a time, for whoever asks."""

import asyncio
import time
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Final

import probatio as vol
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ..client import SidecarClient, SidecarError
from ..feed import Feeder
from ..models import Json, Span
from .errors import InvalidPeriodError, ReplayFailedError
from .job import async_job
from .process import Engine
from .sources import Sources
from .written import Written, async_written

USUAL_DAYS: Final = 28
MOST_DAYS: Final = 366
MOST_WAITING: Final = 5
_DAY_SECONDS: Final = 86_400
FIELDS: Final = {
    vol.Optional("entity_id"): cv.entity_domain("automation"),
    vol.Optional("config"): vol.Any(dict, list, cv.string),
    vol.Optional("days"): vol.All(vol.Coerce(float), vol.Range(min=0, min_included=False, max=MOST_DAYS)),
    vol.Optional("start"): cv.datetime,
    vol.Optional("end"): cv.datetime,
}

type OnProgress = Callable[[int | None], None]


class Replayer:
    def __init__(self, hass: HomeAssistant, client: SidecarClient, feeder: Feeder) -> None:
        self._hass, self._client, self._feeder = hass, client, feeder
        self._engine = Engine(hass)
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def async_replay(self, fields: Mapping[str, Any], on_progress: OnProgress | None = None) -> Json:
        """Takes `FIELDS`. The progress is in percent, and None while another replay runs."""
        period = _period(fields)
        written = await async_written(self._hass, fields.get("entity_id"), fields.get("config"))
        await self._feeder.async_catch_up()
        return await self.async_run(written, period, on_progress)

    async def async_run(
        self,
        written: Written,
        period: Span,
        on_progress: OnProgress | None = None,
        *,
        is_lenient: bool = False,
    ) -> Json:
        """A lenient replay goes on after an action that does not exist: it may have been there then."""
        tell = on_progress or (lambda _: None)
        if self._waiting > MOST_WAITING:
            raise ReplayFailedError(f"{MOST_WAITING} other replays are waiting")
        self._waiting += 1
        try:
            if self._turn.locked():
                tell(None)
            async with self._turn:
                tell(0)
                await self._engine.async_start()
                sources = Sources(self._hass, self._client, self._feeder.privacy)
                job = await async_job(self._hass, written) | await sources.async_coverage(*period)
                job |= {"start": period[0], "end": period[1], "is_lenient": is_lenient}
                result = await self._engine.async_run(job, sources.async_read, tell)
        except (SidecarError, SQLAlchemyError, OSError) as err:
            raise ReplayFailedError(str(err)) from err
        finally:
            self._waiting -= 1
        return {"entity_id": written.entity_id, **result}

    async def async_stop(self) -> None:
        await self._engine.async_stop()


def _period(fields: Mapping[str, Any]) -> Span:
    if "days" in fields and "start" in fields:
        raise InvalidPeriodError("give days or start, not both")
    end = min(_seconds(fields["end"]), time.time()) if "end" in fields else time.time()
    start = (
        _seconds(fields["start"])
        if "start" in fields
        else end - fields.get("days", USUAL_DAYS) * _DAY_SECONDS
    )
    if start >= end:
        raise InvalidPeriodError("its start must lie before its end, and in the past")
    if end - start > MOST_DAYS * _DAY_SECONDS + 1 or start < _DAY_SECONDS:
        raise InvalidPeriodError(f"it may be {MOST_DAYS} days long at most")
    return start, end


def _seconds(moment: datetime) -> float:
    """A time without an offset is local."""
    return moment.replace(tzinfo=moment.tzinfo or dt_util.get_default_time_zone()).timestamp()
