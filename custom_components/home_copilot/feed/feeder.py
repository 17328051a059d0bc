"""Decides what is sent when: the settings, then the home, then live changes, and the backfill beside them."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Final

from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from .. import issues
from ..client import LONG_SECONDS, RejectedError, SidecarError, UnreachableError
from ..const import DOMAIN, LOGGER
from ..coordinator import CopilotCoordinator
from ..models import Json
from ..retry import Backoff
from ..saved import Saved
from .backfill import Backfill
from .endings import WORTH_A_BATCH, Endings
from .energy import ENERGY_CHANGED, EnergyDashboard
from .external import async_list_external
from .facts import Translator
from .home import async_describe_home
from .live import LiveQueue
from .privacy import Privacy
from .settings import settings_from
from .upload import BATCH_SIZE, Parcel, Uploader
from .watch import async_watch_home

# Each batch costs the sidecar a write to disk, and registry changes come in bursts.
GATHER_SECONDS: Final = 2.0
PATIENCE_SECONDS: Final = 5
HEARTBEAT_INTERVAL: Final = timedelta(seconds=30)
DESCRIBE_ATTEMPTS: Final = 3
STATISTICS_INTERVAL: Final = timedelta(hours=3)


class Feeder:
    def __init__(
        self, hass: HomeAssistant, coordinator: CopilotCoordinator, saved: Saved, dashboard: EnergyDashboard
    ) -> None:
        self._hass = hass
        self._saved = saved
        self._coordinator = coordinator
        self._entry = coordinator.config_entry
        self._work = asyncio.Event()
        self._sending = asyncio.Lock()
        self.privacy = Privacy(hass, self._entry.options, saved, dashboard)
        translator = Translator(hass, self.privacy)
        self._queue = LiveQueue(hass, self.privacy, translator, self._work.set)
        self._endings = Endings(hass, self.privacy, self._work.set)
        self._uploader = Uploader(coordinator.client, translator)
        self._backfill = Backfill(hass, coordinator, self.privacy, translator, self._uploader)
        self._backfill_task: asyncio.Task[None] | None = None
        self._unacknowledged: Parcel | None = None
        self._sent_home: Json | None = None
        self._described_entities: int | None = None
        self._was_connected = False
        self._was_clock_wrong = False
        self._is_introduction_due = False
        self._is_home_due = False
        self._is_home_rejected = False
        self._is_backfill_due = False
        self._are_states_due = True
        self._are_external_due = True
        self._is_forgotten_unshared = False
        self._is_forgotten_due = False
        self._is_heartbeat_due = False
        self._forgotten_revision: str | None = None

    @callback
    def async_start(self) -> None:
        """Begin to queue. Sending begins once Home Assistant has started and the sidecar is there."""
        for stop_listening in (
            *async_watch_home(self._hass, self.privacy, self._home_changed),
            *self._queue.async_listen(),
            self._endings.async_listen(),
            self._coordinator.async_add_listener(self._status_changed),
            async_at_started(self._hass, self._started),
            async_dispatcher_connect(self._hass, ENERGY_CHANGED, self._energy_changed),
            async_track_time_interval(
                self._hass, self._check_statistics, STATISTICS_INTERVAL, cancel_on_shutdown=True
            ),
            async_track_time_interval(self._hass, self._beat, HEARTBEAT_INTERVAL, cancel_on_shutdown=True),
        ):
            self._entry.async_on_unload(stop_listening)
        self._entry.async_create_background_task(self._hass, self._async_run(), f"{DOMAIN} feed")

    async def async_follow_forgetting(self) -> None:
        """What is to be learned afresh has just lost its description and its present state too."""
        self._is_forgotten_due = True
        await self.async_catch_up()

    async def async_catch_up(self, *, is_final: bool = False) -> None:
        """Send what waits now, if that can be done quickly. Otherwise it stays queued."""
        with suppress(SidecarError, TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._async_send_pending(is_final)
                return
        self._work.set()

    async def async_finish(self) -> None:
        """Hand over the rest, and with it how long we have listened."""
        self._stop_backfill()
        await self.async_catch_up(is_final=True)

    def diagnostics(self) -> Json:
        return {
            "queued": len(self._queue) + (len(self._unacknowledged.facts) if self._unacknowledged else 0),
            "dropped_from_queue": self._queue.dropped,
            "rejected_by_sidecar": self._uploader.rejected,
            "backfill_running": self._backfill_task is not None and not self._backfill_task.done(),
            "backfill_percent": self._coordinator.backfill_percent,
            "described_entities": self._described_entities,
        }

    @callback
    def _started(self, _hass: HomeAssistant) -> None:
        self._work.set()

    @callback
    def _home_changed(self) -> None:
        self._is_home_due = True
        self._work.set()

    @callback
    def _energy_changed(self) -> None:
        self.privacy.async_reset()
        self._are_external_due = True
        self._home_changed()

    @callback
    def _check_statistics(self, _now: datetime) -> None:
        self._are_external_due = self._is_backfill_due = True
        self._home_changed()

    @callback
    def _beat(self, _now: datetime) -> None:
        """A run ends with silence, which in a quiet home the sidecar cannot tell from an outage."""
        if (status := self._coordinator.data) and status.awaits_run_end:
            self._is_heartbeat_due = True
            self._work.set()

    @callback
    def _status_changed(self) -> None:
        status = self._coordinator.data
        if status is None:
            self._stop_backfill()
            self._coordinator.backfill_percent = None
        else:
            is_home_missing = not status.has_home and not self._is_home_rejected
            self._are_states_due |= is_home_missing
            self._is_introduction_due |= is_home_missing or not self._was_connected
            self._is_forgotten_due |= (
                self._was_connected and status.forgotten_revision != self._forgotten_revision
            )
            self._is_forgotten_unshared |= not self._was_connected
            self._forgotten_revision = status.forgotten_revision
            if self._is_introduction_due or self._is_forgotten_due:
                self._work.set()
        self._was_connected = status is not None
        is_clock_wrong = status is not None and "future_events" in status.notices
        if self._was_clock_wrong and not is_clock_wrong:
            self._is_backfill_due = True  # What the sidecar refused meanwhile is still in the recorder.
            self._work.set()
        self._was_clock_wrong = is_clock_wrong

    async def _async_run(self) -> None:
        backoff = Backoff()
        while True:
            await self._work.wait()
            await asyncio.sleep(GATHER_SECONDS)
            self._work.clear()
            try:
                await self._async_send_pending()
            except Exception as err:  # Even a fault of ours must not end the stream for good.
                if not backoff.failures and not isinstance(err, UnreachableError):
                    is_unexpected = not isinstance(err, SidecarError)
                    LOGGER.warning("Sending failed and will be tried again: %s", err, exc_info=is_unexpected)
                await backoff.wait()
                self._work.set()
            else:
                backoff.reset()

    async def _async_send_pending(self, is_final: bool = False) -> None:
        """Each step stays due until it has succeeded, so this may fail or be cancelled anywhere."""
        # During start-up entities are still missing, and the sidecar would take them for removed.
        if self._coordinator.data is None or self._hass.state is not CoreState.running:
            return
        async with self._sending:
            if self._is_forgotten_unshared or self._is_forgotten_due:
                await self._async_share_forgotten()
            if self._is_introduction_due:
                await self._async_put("settings", settings_from(self._entry.options))
                self._is_introduction_due, self._sent_home = False, None
            if self._is_home_due or self._sent_home is None:
                await self._async_send_home()
            await self._async_send_queue(is_final)
            if (self._is_backfill_due or self._queue.has_left_gap) and not is_final:
                self._is_backfill_due = self._queue.has_left_gap = False
                self._stop_backfill()
                self._backfill_task = self._entry.async_create_background_task(
                    self._hass, self._backfill.async_run(self._queue.complete_since), f"{DOMAIN} backfill"
                )

    async def _async_share_forgotten(self) -> None:
        """A sidecar that has just connected may come from a backup. After that, its word is the newer."""
        revision, has_forgotten = self._forgotten_revision, self._is_forgotten_due
        copy = self._saved.forgotten if self._is_forgotten_unshared else {}
        reply = await self._coordinator.client.request("POST", "forgotten", copy, LONG_SECONDS)
        if has_forgotten or reply != self._saved.forgotten:
            self._are_states_due, self._sent_home = True, None
        await self._saved.async_set_forgotten(reply)
        self._is_forgotten_unshared, self._is_forgotten_due = False, revision != self._forgotten_revision

    async def _async_send_home(self) -> None:
        previous, self._sent_home = self._sent_home, None
        for _ in range(DESCRIBE_ATTEMPTS):
            # An entity that is renamed while we describe the home would seem removed.
            self._is_home_due = False
            if self._are_external_due:
                await async_list_external(self._hass, self.privacy.dashboard.device_classes())
                self._are_external_due = self._is_home_due
                self.privacy.async_reset()
            home = await async_describe_home(self._hass, self.privacy)
            if not self._is_home_due:
                break
        self._queue.async_note_lifted_exclusions()
        if home != previous:
            # Lifting an exclusion reopens a span, which a page read before that must not close again.
            self._stop_backfill()
            self._is_backfill_due = True
            self._is_home_rejected = not await self._async_put("home", home)
        self._sent_home, self._described_entities = home, len(home["entities"])

    async def _async_send_queue(self, is_final: bool) -> None:
        if self._are_states_due:
            self._are_states_due = False
            self._queue.async_add_present_states()
        if self._unacknowledged is not None:
            await self._uploader.async_send(self._unacknowledged)
            self._unacknowledged = None
        self._endings.async_look()
        has_more = is_final or self._is_heartbeat_due or len(self._queue) + len(self._endings) > 0
        self._is_heartbeat_due = False
        while has_more:
            # What arrives meanwhile can wait for the next round; otherwise a busy home would never let go.
            has_more = len(self._queue) > BATCH_SIZE or len(self._endings) > WORTH_A_BATCH
            self._unacknowledged = self._queue.take()._replace(endings=self._endings.take())
            await self._uploader.async_send(self._unacknowledged)
            self._unacknowledged = None

    async def _async_put(self, route: str, body: Json) -> bool:
        """Return whether it was accepted. A refusal is shown to the user and does not hold up the stream."""
        issue = f"{route}_rejected"
        try:
            await self._coordinator.client.request("PUT", route, body)
        except RejectedError as err:
            issues.async_raise(self._hass, issue, issue, message=str(err))
            return False
        issues.async_clear(self._hass, issue)
        return True

    def _stop_backfill(self) -> None:
        if self._backfill_task is not None:
            self._backfill_task.cancel()
