"""What of a change's cause an asker may know."""

from collections.abc import Iterable
from typing import NamedTuple

from copilot_core.history.model import Cause
from copilot_core.home.scope import Scope, View
from copilot_core.json_object import Json


class VisibleCause(NamedTuple):
    kind: str
    probable: bool
    user_id: str | None
    entity_id: str | None
    via_entity_id: str | None
    trigger_entity_id: str | None

    def as_dict(self) -> Json:
        return {name: value for name, value in self._asdict().items() if value is not None}


def visible_cause(cause: Cause, view: View) -> VisibleCause:
    actor, via, trigger = (
        view.home.entity_ids_by_ref.get(ref or 0) for ref in (cause.actor, cause.via, cause.trigger)
    )
    if trigger and tells_of_a_hidden_person([trigger], view):
        # The name of such an automation tells who came or went.
        actor = via = None
    actor, via, trigger = (key if key and view.sees([key]) else None for key in (actor, via, trigger))
    user_id = cause.user_id if cause.user_id and view.sees((), cause.user_id) else None
    return VisibleCause(cause.kind, cause.probable, user_id, actor, via, trigger)


def tells_of_a_hidden_person(entity_ids: Iterable[str], view: View) -> bool:
    hidden = view.hidden_entity_ids.intersection(entity_ids)
    # From an asker without an account, all that is personal is hidden, and nothing else.
    return bool(hidden) and not hidden.isdisjoint(View(view.home, Scope()).hidden_entity_ids)
