"""Keeps the database quick to read and within its limits, and erases what has been excluded for a week."""

from datetime import date
from functools import partial

from copilot_core.history.spans import WHOLE_HOME
from copilot_core.history.store import EventStore
from copilot_core.home.scope import ANYONE
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.services.forgetting import drop_most, erase
from copilot_core.services.runs import follow_runs
from copilot_core.services.wiring import Services
from copilot_core.storage.database import Record
from copilot_core.text_files import MEGABYTE
from copilot_core.things.runs.store import RunStore
from copilot_core.times import Micros, to_datetime

DAYS_TO_UNDO_AN_EXCLUSION = 7
# Shares of the cap. Going a little below it leaves room for some days.
_TARGET, _LEAST_FOR_HISTORY, _MOST_FOR_WHAT_STAYS = 0.95, 0.25, 0.9
_MOST_NAMED = 5


def tidy(services: Services) -> None:
    """The night's work, and what follows an import."""
    events, keep_days = services[EventStore], services[SettingsStore].current.keep_days
    events.raw.seal_all()
    if keep_days and (cutoff := events.age_limit(keep_days)):
        events.retention.drop_all_before(cutoff, partial(services.between_deletions, "Tidying"))
        services[RunStore].drop_before(cutoff)
    keep_up(services)
    services.storage.release_free_space()


def keep_up(services: Services) -> None:
    """Sum up what has been sealed, and make room at the size cap."""
    retention, report = services[EventStore].retention, services.hooks.progress
    refs = retention.with_sealed_readings()
    for done, ref in enumerate(refs, 1):
        while retention.summarise(ref):
            report("Tidying", done, len(refs))
    if services.storage.used_bytes() > (cap := _cap(services)):
        _cap_reached_at(services).set(services[SettingsStore].current.max_size_mb)
        follow_runs(services, of_all=True)
        retention.shrink(
            _TARGET * cap, _LEAST_FOR_HISTORY * cap, partial(services.between_deletions, "Making room")
        )
        services[RunStore].drop_with(retention.dropped.ends())
        services.storage.release_free_space()


def room_for_documents(services: Services) -> float:
    """In bytes. A document may push out the detail of busy sensors, and nothing else."""
    stays = services.storage.used_bytes() - services[EventStore].retention.detail_bytes()
    return _MOST_FOR_WHAT_STAYS * _cap(services) - stays


def size_cap_notice(services: Services) -> str | None:
    """What the cap has taken, until the user sets another."""
    megabytes, retention = services[SettingsStore].current.max_size_mb, services[EventStore].retention
    if _cap_reached_at(services).get() != megabytes:
        return None
    said = [f"The database reached its cap of {megabytes} MB."]
    thinned, dropped = retention.thinned.ends(), retention.dropped.ends()
    runs_until = dropped.pop(WHOLE_HOME, None)
    if thinned:
        said.append(f"Only hourly figures are left of the older readings of {_named(services, thinned)}.")
    if dropped:
        said.append(f"The oldest history of {_named(services, dropped)} was deleted.")
    if runs_until:
        said.append(f"The runs of automations until {_day(services, runs_until)} were deleted.")
    if services.storage.used_bytes() > _cap(services):
        said.append("It is still above it. Raise the cap, or remove documents.")
    else:
        said.append("These take the most room. Raise the cap, or exclude those that you do not need.")
    return " ".join(said)


def erase_excluded(services: Services, today: date) -> None:
    """Days are counted as they are met, so a clock that jumps by years adds one."""
    storage, registry = services.storage, services[HomeStore].registry
    with storage.write():
        if Record(storage, "exclusions_counted_on", "").set(today.isoformat()):
            registry.count_hidden_day()
    drop_most(services, registry.hidden_longer_than(DAYS_TO_UNDO_AN_EXCLUSION))
    with storage.write():
        if due := registry.hidden_longer_than(DAYS_TO_UNDO_AN_EXCLUSION):
            erase(services, due)
    storage.scrub_if_owed()


def _cap(services: Services) -> int:
    return services[SettingsStore].current.max_size_mb * MEGABYTE


def _cap_reached_at(services: Services) -> Record[int]:
    return Record(services.storage, "size_cap_reached_at_mb", 0)


def _named(services: Services, until: dict[int, Micros]) -> str:
    """Every user of Home Assistant can read the status, so it names only what everyone may see."""
    entity_ids = services[HomeStore].visibility(ANYONE).home.entity_ids_by_ref
    named = [
        f"{entity_ids[ref]} (until {_day(services, at)})" for ref, at in until.items() if ref in entity_ids
    ]
    listed, others = ", ".join(named[:_MOST_NAMED]), len(until) - len(named[:_MOST_NAMED])
    return f"{listed} and {others} more" if listed and others else listed or f"{others} entities"


def _day(services: Services, at: Micros) -> str:
    return to_datetime(at, services[HomeStore].home.time_zone).date().isoformat()
