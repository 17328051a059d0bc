"""Fills whatever the sidecar lacks from the recorder: the first set-up and every later gap alike."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from operator import attrgetter
from typing import Final

from homeassistant.components.recorder.entity_options import is_entity_recorded
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance
from sqlalchemy.exc import SQLAlchemyError

from ..client import RejectedError, SidecarError, UnreachableError
from ..const import LOGGER
from ..coordinator import CopilotCoordinator
from ..models import Span
from ..replay.engine.spans import length, within
from ..retry import Backoff
from .facts import Translator
from .privacy import Privacy
from .recorded import Reader, reader_for
from .statistics import StatisticsBackfill
from .upload import Parcel, Uploader

PERCENT_STEP: Final = 5
# The sidecar rounds the end of what it has, and the very next rows may lie within the rounding.
OVERLAP_SECONDS: Final = 0.001
# So much new history should not wait for the nightly learning.
LEARN_AFTER_SECONDS: Final = 86_400


class Backfill:
    """Every page is marked as synced when it is stored, so a run can be cancelled and begun again at will."""

    def __init__(
        self,
        hass: HomeAssistant,
        coordinator: CopilotCoordinator,
        privacy: Privacy,
        translator: Translator,
        uploader: Uploader,
    ) -> None:
        self._hass = hass
        self._coordinator = coordinator
        self._privacy = privacy
        self._translator = translator
        self._uploader = uploader
        keep_days = coordinator.config_entry.options.get("keep_days")
        self._statistics = StatisticsBackfill(hass, coordinator.client, privacy, keep_days)
        self._seconds_read = 0.0
        self._seconds_left = 0.0
        self._is_learning_due = False

    async def async_run(self, until: float) -> None:
        """Fill the gaps before `until`, and keep trying until that is done."""
        if DATA_INSTANCE not in self._hass.data or not await get_instance(self._hass).async_db_ready:
            return
        await _async_until_done(partial(self._async_fill_gaps, until))
        self._seconds_read = 0.0
        self._coordinator.async_set_backfill_percent(None)
        if self._is_learning_due:
            try:
                await self._coordinator.client.learn()
            except UnreachableError:
                return  # It stays due for the next connection.
            except SidecarError as err:
                LOGGER.warning("Learning after the backfill failed: %s", err)
            self._is_learning_due = False
        await _async_until_done(partial(self._async_fill_in_statistics, until))

    async def _async_fill_in_statistics(self, until: float) -> None:
        reader = reader_for(self._hass, [])
        coverage = await get_instance(self._hass).async_add_executor_job(reader.coverage, time.time())
        await self._statistics.async_run(coverage[0][0] if coverage else until)

    async def _async_fill_gaps(self, until: float) -> None:
        if not (gaps := (await self._coordinator.client.sync_state()).gaps(until)):
            return
        status = self._coordinator.data
        if length(gaps) >= LEARN_AFTER_SECONDS or (status and status.last_learned is None):
            self._is_learning_due = True
        recorder = get_instance(self._hass)
        await recorder.async_block_till_done()  # It commits only every few seconds.
        entity_ids = list(filter(self._privacy.is_streamed, self._hass.states.async_entity_ids()))
        reader = reader_for(self._hass, entity_ids)
        coverage = await recorder.async_add_executor_job(reader.coverage, time.time())
        oldest = coverage[0][0] if coverage else until
        self._seconds_left = length(within(gaps, oldest, until))
        for start, end in gaps:
            if start < oldest:  # The recorder has nothing from then, and never will.
                await self._uploader.async_send(Parcel((), (), (start, min(end, oldest))))
            await self._async_name_unrecorded(entity_ids, (max(start, oldest), end))
            await self._async_fill(reader, max(start - OVERLAP_SECONDS, oldest), end, coverage)

    async def _async_name_unrecorded(self, entity_ids: list[str], span: Span) -> None:
        """Otherwise the pages' coverage would say that nothing happened to them."""
        unrecorded = (key for key in entity_ids if not is_entity_recorded(self._hass, key))
        if span[0] < span[1] and (named := sorted(filter(self._privacy.is_streamed, unrecorded))):
            batch = {"unrecorded": {"entity_ids": named, "span": span}}
            await self._coordinator.client.request("POST", "events", batch)

    async def _async_fill(self, reader: Reader, start: float, end: float, coverage: list[Span]) -> None:
        while start < end:
            page = await get_instance(self._hass).async_add_executor_job(reader.page, start, end)
            if page.end < end:  # A gap of one page is over before anyone could see it.
                share = self._seconds_read / (self._seconds_read + self._seconds_left)
                self._coordinator.async_set_backfill_percent(int(share * 100 / PERCENT_STEP) * PERCENT_STEP)
            causes = [self._translator.cause(*row) for row in page.causes]
            changes = [self._translator.change(*row) for row in page.changes]
            facts = sorted(filter(None, causes + changes), key=attrgetter("at"))
            await self._uploader.async_send(
                Parcel(facts, within(coverage, start, page.end), (start, page.end))
            )
            self._seconds_read += page.end - start
            self._seconds_left -= page.end - start
            start = page.end


async def _async_until_done(step: Callable[[], Awaitable[None]]) -> None:
    """Repeat a step that fails, unless the sidecar rejects it: that waits for the next backfill."""
    backoff = Backoff()
    while True:
        try:
            return await step()
        except RejectedError as err:
            LOGGER.warning("The sidecar rejected a part of the backfill, which is left out: %s", err)
            return None
        except (SidecarError, SQLAlchemyError) as err:
            is_news = not backoff.failures and not isinstance(err, UnreachableError)
            (LOGGER.warning if is_news else LOGGER.debug)(
                "The backfill failed and will be tried again: %s", err
            )
            await backoff.wait()
