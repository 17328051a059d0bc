"""Sends facts in batches."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ..client import RejectedError, SidecarClient
from ..const import LOGGER
from ..models import Json, Span
from .facts import Fact, Translator

# Small enough that preparing one holds the event loop for a few milliseconds only.
BATCH_SIZE: Final = 1000


class Parcel(NamedTuple):
    """Facts in order of time, when Home Assistant was running, and the span that they complete."""

    facts: Sequence[Fact]
    coverage: Sequence[Span] = ()
    synced: Span | None = None
    # How runs ended, as the fields of a batch.
    endings: Json | None = None


class Uploader:
    def __init__(self, client: SidecarClient, translator: Translator) -> None:
        self._client = client
        self._translator = translator
        self.rejected = 0

    async def async_send(self, parcel: Parcel) -> None:
        """Return once the sidecar has it on disk. After an error the same parcel can be sent again."""
        if len(parcel.facts) > BATCH_SIZE:
            await self._async_send_halves(parcel)
            return
        batch: Json = self._translator.batch(parcel.facts)
        if parcel.synced:
            batch |= {"coverage": parcel.coverage, "synced": parcel.synced}
        batch |= parcel.endings or {}
        if not batch:
            return
        try:
            await self._client.request("POST", "events", batch)
        except RejectedError as err:
            # Close in on the item at fault, so that it takes no others with it and blocks nothing.
            if parcel.endings and (parcel.facts or parcel.synced):
                await self.async_send(parcel._replace(endings=None))
                await self.async_send(Parcel([], endings=parcel.endings))
                return
            if len(parcel.facts) + bool(parcel.synced) > 1:
                await self._async_send_halves(parcel)
                return
            (LOGGER.debug if self.rejected else LOGGER.warning)("Skipping what the sidecar rejected: %s", err)
            self.rejected += 1

    async def _async_send_halves(self, parcel: Parcel) -> None:
        middle = (len(parcel.facts) + 1) // 2
        await self.async_send(Parcel(parcel.facts[:middle]))
        await self.async_send(parcel._replace(facts=parcel.facts[middle:]))
