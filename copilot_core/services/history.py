"""Takes events and statistics, and says which are still wanted. Times are epoch seconds."""

from collections.abc import Iterable

from msgspec import Struct, structs

from copilot_core.automations.endings import Ending
from copilot_core.automations.store import EndingStore
from copilot_core.history.batches import Items, SentBatch, span_of
from copilot_core.history.long_term import StatisticsPage
from copilot_core.history.model import Receipt
from copilot_core.history.store import EventStore
from copilot_core.home.store import HomeStore
from copilot_core.inputs import EpochSeconds, Many, Request
from copilot_core.services.wiring import Services
from copilot_core.times import SECOND, Span, current_time


class SentEvents(SentBatch):
    endings: Items[Ending] = ()
    # With these, all endings of that time have been sent.
    watched: Many[EpochSeconds] | None = None


class SyncState(Struct):
    synced: list[list[float]]
    not_before: float


class WantedStatistics(Struct):
    wanted: dict[str, list[list[float]]]


class StatisticsReceipt(Receipt):
    is_full: bool = False


def add_events(services: Services, batch: SentEvents) -> Receipt:
    """Stores a batch. It is on disk when the reply comes."""
    events, watched = batch.as_batch(), span_of(batch.watched, "watched") if batch.watched else None
    with services.storage.write():
        if batch.endings or watched:
            services[EndingStore].add(batch.endings, watched)
        return services[EventStore].append([events])


def sync_state(services: Services, _: Request) -> SyncState:
    """The spans that need no backfill."""
    return SyncState(
        _in_seconds(services[EventStore].synced.of()), services[HomeStore].tombstones.everything_before.get()
    )


def wanted_statistics(services: Services, _: Request) -> WantedStatistics:
    """By entity id, the spans for which long-term statistics are wanted."""
    with services.storage.snapshot():
        wanted = services[EventStore].long_term.wanted(current_time())
    return WantedStatistics({key: _in_seconds(spans) for key, spans in wanted.items()})


def add_statistics(services: Services, page: StatisticsPage) -> StatisticsReceipt:
    """Stores all that there is of one entity within `synced`. `is_full` means: send no more."""
    receipt = services[EventStore].long_term.add(page, current_time())
    return StatisticsReceipt(**structs.asdict(receipt), is_full=services[EventStore].long_term.is_full)


def _in_seconds(spans: Iterable[Span]) -> list[list[float]]:
    return [[start / SECOND, end / SECOND] for start, end in spans]
