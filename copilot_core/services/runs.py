"""Stores the runs of appliances as their readings arrive, and tells of those that have finished."""

from copilot_core.home.scope import ADMIN, ANYONE
from copilot_core.home.store import HomeStore
from copilot_core.services.wiring import Services
from copilot_core.things.energy.figures import costs_of_runs
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.things.names import SpokenNames
from copilot_core.things.reader import ThingReader
from copilot_core.things.runs.model import FinishedRun, RunProgress, RunUpdate, ThingRun
from copilot_core.things.runs.reader import RunReader
from copilot_core.things.runs.series import followed_parts
from copilot_core.things.runs.store import RunStore
from copilot_core.times import HOUR, MINUTE, SECOND, Micros, current_time, to_iso

# A run is news for this long after its end, or after it was last seen to go on.
_FRESH = 20 * MINUTE
# So long an outage may come between an end that was seen and its news.
_LONGEST_OUTAGE = HOUR


def follow_runs(services: Services, *, of_all: bool = False) -> None:
    """Of the things that are due, or of all."""
    store = services[RunStore]
    with store.following:
        with services.storage.snapshot():
            readers = services.readers(ADMIN)
            things = [part for thing in readers[ThingReader].things for part in followed_parts(thing)]
            due = [thing for thing in things if of_all or readers[RunReader].follower(thing).is_due()]
        store.keep_following([thing.thing_id for thing in things])
        for done, thing in enumerate(due):
            services.hooks.progress("Finding runs", done, len(due))
            _follow(services, thing)


def finished_runs(services: Services) -> list[FinishedRun]:
    """Every user of Home Assistant can read the status, so it has only what everyone may see."""
    told = services[RunStore].told_lately(current_time())
    return [run for run, refs in told if all(map(services[HomeStore].visibility(ANYONE).sees_ref, refs))]


def _follow(services: Services, thing: Thing) -> None:
    """Years of readings take a while, so each step is read and stored by itself."""
    store, storage, usual = services[RunStore], services.storage, kinds()[thing.kind].runs
    is_announced = bool(usual and usual.is_announced)
    with store.noting_arrivals():
        with storage.snapshot():
            readers, identities = services.readers(ADMIN), storage.revision("identities")
            if any(s.entity_id not in readers.home.refs for each in thing.aspects.values() for s in each):
                return
            before, updates = store.progress(thing.thing_id), readers[RunReader].follower(thing).updates()
        while True:
            with storage.snapshot():
                if not (update := next(updates, None)):
                    return
                fresh = [run for run in update.runs if _is_fresh(run, update, before, readers.now)]
                news = [each for run in fresh if is_announced and (each := _news(services, thing, run))]
            with storage.write():
                # What was forgotten meanwhile must not come back.
                if storage.revision("identities") != identities:
                    return
                store.save(thing.thing_id, update, is_announced=is_announced)
                for told, end, refs in news:
                    store.tell(told, end, refs, readers.now)
            services.hooks.progress("Finding runs", 0, None)


def _is_fresh(run: ThingRun, update: RunUpdate, before: RunProgress | None, now: Micros) -> bool:
    # One whose readings only stopped may still be running.
    if run.end is None or not (run.is_end_seen or update.is_resting):
        return False
    was_open = before and before.open_since and run.start <= before.open_since < run.end
    is_over = run.is_end_seen and update.is_resting and run == update.runs[-1]
    patience = _LONGEST_OUTAGE if is_over else _FRESH
    return now - run.end <= _FRESH or bool(before and was_open and now - before.until <= patience)


def _news(services: Services, thing: Thing, run: ThingRun) -> tuple[FinishedRun, Micros, list[int]] | None:
    """As everyone may see it, with its end and the entities that it tells of."""
    readers = services.readers(ANYONE)
    things = readers[ThingReader].things
    public = things.get(thing.thing_id)
    if run.end is None or not public or public.sources("running") != thing.sources("running"):
        return None
    refs = [readers.home.refs[source.entity_id] for source in public.sources("running")]
    if not services[RunStore].is_news(thing.thing_id, run, refs):
        return None
    is_hidden = bool({"power", "energy"} & (public.lacks - thing.lacks))
    energy = run.energy_kwh if run.is_complete and not is_hidden else None
    if energy is not None:
        refs += [
            readers.home.refs[s.entity_id] for s in (*public.sources("power"), *public.sources("energy"))
        ]
    (cost,) = costs_of_runs(readers, public, [(run.start, run.end, energy)])
    told = FinishedRun(
        0,
        thing.thing_id,
        thing.kind,
        SpokenNames(things, readers.home.language).thing(public),
        to_iso(run.start, readers.home.time_zone),
        to_iso(run.end, readers.home.time_zone),
        duration=(run.end - run.start) // SECOND,
        energy=None if energy is None else round(energy, 3),
        cost=None if cost.value is None else round(cost.value, 4),
        complete=run.is_complete,
    )
    return told, run.end, refs
