"""Who made a change, as far as the asker may know."""

from collections.abc import Callable
from functools import cache

from copilot_core.errors import UnknownNameError
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.result import Occurrence
from copilot_core.figures.states import RUN_DOMAINS
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.things.household import is_by_hand

HAND, AUTOMATION = "hand", "automation"
# Of the number of a cause. None where it is not known.
CauseTest = Callable[[int | None], bool | None]


def doers(readers: Readers) -> Callable[[int | None], tuple[str, ...]]:
    """Each `by` that fits a cause, the closest first, and none if it is unknown.

    A hidden person is not told from a wall switch, so that no subtraction gives what they did.
    """
    home, history = readers.home, readers[HistoryReader]
    people = {e.user_id: e.entity_id for e in home.personal_entities if e.domain == "person" and e.user_id}

    @cache
    def of(cause_id: int | None) -> tuple[str, ...]:
        if (cause := history.cause(cause_id)).kind == "unknown":
            return ()
        if is_by_hand(history, cause_id):
            person = people.get(cause.user_id or "") if cause.kind == "user" else None
            return (person, HAND) if person else (HAND,)
        named = () if cause.entity_id in home.private_runs else (cause.entity_id, cause.via_entity_id)
        return (*filter(None, named), AUTOMATION)

    return of


def cause_test(readers: Readers, by: str) -> CauseTest:
    home, of = readers.home, doers(readers)
    if by not in (HAND, AUTOMATION):
        known = [key for key, each in home.entities.items() if each.domain in ("person", *RUN_DOMAINS)]
        if by not in known:
            raise UnknownNameError("cause", by, [HAND, AUTOMATION, *known])
        if by in home.private_runs or (by.startswith("person.") and not home.entities[by].user_id):
            raise CannotTellError("by", by, "cannot be told from other causes")
    return lambda cause: by in of(cause) if of(cause) else None


def traced(readers: Readers, occurrence: Occurrence) -> Occurrence:
    """For a derived aspect: with the entity that changed then, and its cause."""
    at, member, _, mark = occurrence
    if member.sources or not member.thing or (len(member.entity_ids) == 1 and mark.cause):
        return occurrence
    for source in member.thing.sources(member.aspect or ""):
        for own in readers[HistoryReader].marks(source.entity_id, (at, at + 1))[-1:] if source.phases else ():
            if own.at == at:
                return Occurrence(at, member, source.entity_id, mark._replace(cause=mark.cause or own.cause))
    return occurrence
