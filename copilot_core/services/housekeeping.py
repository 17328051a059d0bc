"""Keeps the database within its ages and its size, and erases what has been excluded for a week."""

from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import date

from copilot_core.history.retention import Horizons, Retention
from copilot_core.history.store import EventStore
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.services.forgetting import erase
from copilot_core.services.wiring import Services
from copilot_core.storage.database import Record
from copilot_core.text_files import MEGABYTE

RAW_READING_DAYS = 14
DAYS_TO_UNDO_AN_EXCLUSION = 7


def tidy(services: Services) -> None:
    settings, storage = services[SettingsStore].current, services.storage
    retention = Retention(storage, services[EventStore])
    usual = Horizons(RAW_READING_DAYS, settings.learn_days, *[settings.keep_days or 3650] * 2)
    for horizons in _ever_shorter(usual, retention.days_with_data):
        refs = list(services[HomeStore].registry.directory.by_ref)
        for done, ref in enumerate(refs, 1):
            # One entity a transaction, so that events keep arriving meanwhile.
            with storage.write():
                if entry := services[HomeStore].registry.directory.by_ref.get(ref):
                    retention.apply(entry, horizons)
            services.hooks.progress("Tidying", done, len(refs))
        retention.finish(horizons)
        if not is_over_size(services):
            break
    if horizons != usual:
        _cap_reached_at(services).set(settings.max_size_mb)
    storage.release_free_space()


def is_over_size(services: Services) -> bool:
    return services.storage.used_bytes() > services[SettingsStore].current.max_size_mb * MEGABYTE


def has_reached_size_cap(services: Services) -> bool:
    """True until the user sets another cap."""
    return _cap_reached_at(services).get() == services[SettingsStore].current.max_size_mb


def erase_excluded(services: Services, today: date) -> None:
    """Days are counted as they are met, so a clock that jumps by years adds one."""
    storage, registry = services.storage, services[HomeStore].registry
    with storage.exclusive():
        with storage.write():
            if Record(storage, "exclusions_counted_on", "").set(today.isoformat()):
                registry.count_hidden_day()
            if due := registry.hidden_longer_than(DAYS_TO_UNDO_AN_EXCLUSION):
                erase(services, due)
        storage.scrub_if_owed()


def _cap_reached_at(services: Services) -> Record[int]:
    return Record(services.storage, "size_cap_reached_at_mb", 0)


def _ever_shorter(horizons: Horizons, days_with_data: int) -> Iterator[Horizons]:
    yield horizons
    for kind in fields(Horizons):
        days = min(getattr(horizons, kind.name), days_with_data)
        while days > 1:
            days = days * 3 // 4
            horizons = replace(horizons, **{kind.name: days})
            yield horizons
