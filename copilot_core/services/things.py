"""Keeps the things up with what their entities do."""

from copilot_core.history.reader import HistoryReader
from copilot_core.home.scope import ADMIN
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services
from copilot_core.things.behaviour import behaviour_of
from copilot_core.things.store import ThingStore
from copilot_core.times import DAY, Micros, Span, current_time

_AT_ONCE = 50


def study_behaviour(services: Services, *, of_all: bool = False) -> None:
    """What is new is studied again each time its age has doubled, as its past is still arriving."""
    store, now = services[ThingStore], current_time()
    home, known = store.things.home, store.behaviours()
    for ref in home.refs.values():
        if ref not in known:
            store.young[ref] = (now, now)
        elif "silent" in known[ref]:
            store.young.setdefault(ref, (now, now))
    due = [key for key, ref in home.refs.items() if of_all or _is_due(store.young.get(ref), now)]
    if not due:
        return
    identities, clues, studied = services.storage.revision("identities"), store.recognition().clues, {}
    for first in range(0, len(due), _AT_ONCE):
        services.hooks.progress("Looking at things", first, len(due))
        with services.storage.snapshot():
            history = services.readers(ADMIN)[HistoryReader]
            end = history.newest() or now
            for key in history.home.refs.keys() & due[first : first + _AT_ONCE]:
                is_studied = key in clues and clues[key].has_history
                studied[home.refs[key]] = (
                    behaviour_of(history, clues[key], end) if is_studied else frozenset()
                )
    with services.storage.write():
        # What was forgotten meanwhile must not come back.
        if services.storage.revision("identities") == identities:
            store.save_behaviours(studied)
    store.young.update({ref: (store.young[ref][0], now) for ref in studied.keys() & store.young.keys()})
    refresh(services)


def _is_due(studied: Span | None, now: Micros) -> bool:
    # After a day, the night's learning sees to it.
    return studied is not None and studied[1] - studied[0] < min(DAY, now - studied[1] + 1)
