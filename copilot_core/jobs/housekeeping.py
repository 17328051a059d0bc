"""Keeps the database within its ages and its size, and erases what has been excluded for a week."""

from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import date

from copilot_core.history.retention import Horizons, Retention
from copilot_core.jobs.forgetting import erase_entities
from copilot_core.jobs.stores import Stores
from copilot_core.progress import Progress

RAW_READING_DAYS = 14
DAYS_TO_UNDO_AN_EXCLUSION = 7
_MEGABYTE = 2**20


def tidy(stores: Stores, progress: Progress) -> None:
    settings, storage = stores.settings.current, stores.storage
    retention = Retention(storage, stores.events)
    usual = Horizons(RAW_READING_DAYS, settings.learn_days, settings.keep_days, settings.keep_days)
    for horizons in _ever_shorter(usual, retention.days_with_data):
        refs = list(stores.homes.registry.directory.by_ref)
        for done, ref in enumerate(refs, 1):
            # One entity a transaction, so that events keep arriving meanwhile.
            with storage.write():
                if entry := stores.homes.registry.directory.by_ref.get(ref):
                    retention.apply(entry, horizons)
            progress("Tidying", done, len(refs))
        retention.finish(horizons)
        if not is_over_size(stores):
            break
    if horizons != usual:
        storage.set_fact("size_cap_reached_at_mb", settings.max_size_mb)
    storage.release_free_space()


def is_over_size(stores: Stores) -> bool:
    return stores.storage.used_bytes() > stores.settings.current.max_size_mb * _MEGABYTE


def has_reached_size_cap(stores: Stores) -> bool:
    """True until the user sets another cap."""
    return bool(stores.storage.fact("size_cap_reached_at_mb") == stores.settings.current.max_size_mb)


def erase_excluded(stores: Stores, today: date) -> None:
    """Days are counted as they are met, so a clock that jumps by years adds one."""
    storage, registry = stores.storage, stores.homes.registry
    with storage.exclusive():
        with storage.write():
            if storage.set_fact("exclusions_counted_on", today.isoformat()):
                registry.count_hidden_day()
            if due := registry.hidden_longer_than(DAYS_TO_UNDO_AN_EXCLUSION):
                erase_entities(stores, set(due))
        storage.scrub_if_owed()


def _ever_shorter(horizons: Horizons, days_with_data: int) -> Iterator[Horizons]:
    yield horizons
    for kind in fields(Horizons):
        days = min(getattr(horizons, kind.name), days_with_data)
        while days > 1:
            days = days * 3 // 4
            horizons = replace(horizons, **{kind.name: days})
            yield horizons
