"""Sends the recorder's long-term statistics, which reach back years where its states reach back days."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..client import RejectedError, SidecarClient
from ..const import LOGGER
from ..models import Json, Span
from .privacy import Privacy

HOUR_SECONDS: Final = 3600
# Small enough that encoding a page holds the event loop for a few milliseconds only.
PAGE_HOURS: Final = 1500
_FIGURES: Final = {"min": "minimum", "max": "maximum", "mean": "mean", "change": "used", "state": "last"}


class StatisticsBackfill:
    """The sidecar says which hours it lacks and notes each page, so a run can stop anywhere."""

    def __init__(self, hass: HomeAssistant, client: SidecarClient, privacy: Privacy) -> None:
        self._hass = hass
        self._client = client
        self._privacy = privacy
        self._rejected_entities: set[str] = set()

    async def async_run(self, states_begin: float) -> None:
        """From `states_begin` on, a gap means that Home Assistant was off, and its statistics are guesses."""
        wanted = (await self._client.request("GET", "statistics"))["wanted"]
        if not wanted:
            return
        read_units = partial(_units, self._hass, set(wanted))
        units = await get_instance(self._hass).async_add_executor_job(read_units)
        for entity_id in filter(units.__contains__, wanted):
            try:
                for span in _pages(wanted[entity_id]):
                    if not await self._async_send(entity_id, units[entity_id], span, states_begin):
                        return
            except RejectedError as err:
                # Every backfill offers them again, and a cause such as another unit lasts.
                log = LOGGER.debug if entity_id in self._rejected_entities else LOGGER.warning
                log("The statistics of %s are left out: %s", entity_id, err)
                self._rejected_entities.add(entity_id)

    async def _async_send(self, entity_id: str, unit: str | None, span: Span, states_begin: float) -> bool:
        """Return whether the sidecar has room for more."""
        end = min(span[1], states_begin // HOUR_SECONDS * HOUR_SECONDS)
        hours = await get_instance(self._hass).async_add_executor_job(
            _hours, self._hass, entity_id, span[0], end
        )
        if not self._privacy.is_streamed(entity_id):
            return True
        registry_id = self._privacy.verdict(entity_id).registry_id
        page = {
            "entity_id": entity_id,
            "registry_id": registry_id,
            "unit": unit,
            "synced": span,
            "hours": hours,
        }
        return not (await self._client.request("POST", "statistics", page))["is_full"]


def _pages(spans: list[Span]) -> Iterator[Span]:
    """The newest come first, as they are asked about most."""
    step = PAGE_HOURS * HOUR_SECONDS
    for start, end in reversed(spans):
        for page_end in range(int(end), int(start), -step):
            yield max(start, page_end - step), page_end


def _units(hass: HomeAssistant, entity_ids: set[str]) -> dict[str, str | None]:
    """The unit in which each of these entities' statistics are read, if it has any."""
    return {
        entity_id: statistics.get_display_unit(
            hass, entity_id, meta["unit_class"], meta["unit_of_measurement"]
        )
        for entity_id, (_, meta) in statistics.get_metadata(hass, statistic_ids=entity_ids).items()
    }


def _hours(hass: HomeAssistant, entity_id: str, start: float, end: float) -> list[Json]:
    if start >= end:
        return []
    rows = statistics.statistics_during_period(
        hass,
        dt_util.utc_from_timestamp(start),
        dt_util.utc_from_timestamp(end),
        {entity_id},
        "hour",
        None,
        {"min", "max", "mean", "change", "state"},
    )
    return [
        {"at": row["start"]} | {ours: row.get(theirs) for theirs, ours in _FIGURES.items() if theirs in row}
        for row in rows.get(entity_id, ())
    ]
