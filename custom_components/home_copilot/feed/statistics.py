"""Sends the recorder's long-term statistics, which reach back years where its states reach back days."""

import time
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..client import RejectedError, SidecarClient
from ..const import LOGGER
from ..models import Json, Span
from ..replay.engine.spans import merged, within, without
from .external import entity_id_for, state_of
from .fingerprints import HOUR_SECONDS, fingerprints, outline, page_of, page_span
from .ledger import Ledger, Sent, async_get_ledger
from .privacy import Privacy

LONGEST_DAYS: Final = 3650
# Series that look unchanged take turns at being added up, so that years of rows are spread over days.
ROWS_PER_RUN: Final = 200_000
_FIGURES: Final = {"min": "minimum", "max": "maximum", "mean": "mean", "change": "used", "state": "last"}


class _Series(NamedTuple):
    entity_id: str
    statistic_id: str
    metadata_id: int
    stored_unit: str | None
    # The one in which it is read.
    unit: str | None

    @property
    def is_external(self) -> bool:
        return self.entity_id != self.statistic_id


class _FullError(Exception):
    """The sidecar has no room for more."""


class StatisticsBackfill:
    """Sends the hours that the sidecar lacks, and those that have changed. A run can stop anywhere."""

    def __init__(
        self, hass: HomeAssistant, client: SidecarClient, privacy: Privacy, keep_days: int | None
    ) -> None:
        self._hass = hass
        self._client = client
        self._privacy = privacy
        self._kept_seconds = (keep_days or LONGEST_DAYS) * 24 * HOUR_SECONDS
        self._rejected_entities: set[str] = set()
        self._rows_left = 0

    async def async_run(self, states_begin: float) -> None:
        """From `states_begin` on, a gap means that Home Assistant was off, and its statistics are guesses."""
        wanted = (await self._client.request("GET", "statistics"))["wanted"]
        ledger = await async_get_ledger(self._hass)
        found = {
            self._privacy.verdict(series.entity_id).registry_id or series.entity_id: series
            for series in await self._async_read(_all_series)
            if self._has_statistics(series.entity_id)
        }
        ledger.async_keep_only(found)
        turns = {entity_id: turn for turn, entity_id in enumerate(wanted)}
        until = _whole_hour(states_begin)
        # Of a series that is new to the ledger, the sidecar may hold any earlier hour.
        sent = {key: ledger.series.setdefault(key, Sent([(0, until)])) for key in found}
        self._rows_left = ROWS_PER_RUN
        for key in sorted(found, key=lambda key: (sent[key].checked_at, turns.get(found[key].entity_id, 0))):
            entity_id = found[key].entity_id
            try:
                await self._async_update(found[key], sent[key], wanted.get(entity_id, []), until, ledger)
            except _FullError:
                return
            except RejectedError as err:
                # Every run offers them again, and a cause such as another unit lasts.
                log = LOGGER.debug if entity_id in self._rejected_entities else LOGGER.warning
                log("The statistics of %s are left out: %s", entity_id, err)
                self._rejected_entities.add(entity_id)

    def _has_statistics(self, entity_id: str) -> bool:
        state = state_of(self._hass, entity_id)
        return (
            state is not None and "state_class" in state.attributes and self._privacy.is_streamed(entity_id)
        )

    async def _async_update(
        self, series: _Series, sent: Sent, wanted: list[Span], until: float, ledger: Ledger
    ) -> None:
        now = time.time()
        if series.is_external:  # Its next hours may come days late, so they stay wanted.
            until = min(await self._async_read(_end_of, series), _whole_hour(now))
            wanted = within(wanted, 0, until)
        lacking = within(wanted, 0, until)
        sent.spans = merged([*sent.spans, *([(0, until)] if series.is_external else lacking)])
        oldest = _whole_hour(now - self._kept_seconds)
        # Whole pages, as a start that moves every day would change the first one.
        source = (
            series.metadata_id,
            series.stored_unit,
            within(sent.spans, page_span(page_of(oldest))[0], now),
        )
        present_outline = await self._async_read(outline, *source)
        done: list[Span] = []
        if lacking or present_outline != sent.outline or self._rows_left > 0:
            pages, rows = await self._async_read(fingerprints, *source)
            self._rows_left -= rows
            for number in sorted(pages, reverse=True):  # The newest are asked about most.
                is_changed = pages[number] != sent.pages.get(str(number))
                for span in within(
                    within(sent.spans, oldest, now) if is_changed else lacking, *page_span(number)
                ):
                    done += await self._async_send_rows(series, span)
                sent.pages[str(number)] = pages[number]
                ledger.async_save_soon()
            sent.outline, sent.checked_at = present_outline, now
            ledger.async_save_soon()
        for span in without(wanted, done):
            await self._async_send(series, span, [])

    async def _async_send_rows(self, series: _Series, span: Span) -> list[Span]:
        """Replace only as far as there are rows: a recorder that has lost its past must not erase ours."""
        if not (hours := await self._async_read(_hours, series, span)):
            return []
        span = hours[0]["at"], hours[-1]["at"] + HOUR_SECONDS
        await self._async_send(series, span, hours)
        return [span]

    async def _async_send(self, series: _Series, span: Span, hours: list[Json]) -> None:
        if not self._privacy.is_streamed(series.entity_id):
            return
        page = {
            "entity_id": series.entity_id,
            "registry_id": self._privacy.verdict(series.entity_id).registry_id,
            "unit": series.unit,
            "synced": span,
            "hours": hours,
        }
        if (await self._client.request("POST", "statistics", page))["is_full"]:
            raise _FullError

    async def _async_read[T](self, read: Callable[..., T], *arguments: Any) -> T:
        return await get_instance(self._hass).async_add_executor_job(read, self._hass, *arguments)


def _whole_hour(at: float) -> float:
    return at // HOUR_SECONDS * HOUR_SECONDS


def _all_series(hass: HomeAssistant) -> list[_Series]:
    return [
        _Series(
            entity_id_for(key),
            key,
            metadata_id,
            meta["unit_of_measurement"],
            statistics.get_display_unit(hass, key, meta["unit_class"], meta["unit_of_measurement"]),
        )
        for key, (metadata_id, meta) in statistics.get_metadata(hass).items()
    ]


def _end_of(hass: HomeAssistant, series: _Series) -> float:
    last = statistics.get_last_statistics(hass, 1, series.statistic_id, False, {"sum"})
    return last[series.statistic_id][0]["end"] if last else 0


def _hours(hass: HomeAssistant, series: _Series, span: Span) -> list[Json]:
    start, end = map(dt_util.utc_from_timestamp, span)
    rows = statistics.statistics_during_period(
        hass, start, end, {series.statistic_id}, "hour", None, {"min", "max", "mean", "change", "state"}
    )
    # What a supplier gives as `state` is mostly the hour's use, and no meter's reading.
    figures = {key: name for key, name in _FIGURES.items() if not (series.is_external and key == "state")}
    return [
        {"at": row["start"]} | {ours: row.get(theirs) for theirs, ours in figures.items() if theirs in row}
        for row in rows.get(series.statistic_id, ())
    ]
