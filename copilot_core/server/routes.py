"""The JSON routes, as a table. Each handler runs in a worker thread."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from copilot_core import validation as v
from copilot_core.copilot import Copilot, RAGQuery
from copilot_core.home.scope import SCOPE
from copilot_core.jobs.forgetting import FORGET_FIELDS
from copilot_core.rag.models import QUERY_FIELDS


class Route(NamedTuple):
    method: str
    name: str
    handle: Callable[[Copilot, Any], dict[str, Any] | None]
    # Writes wait for each other, and must not take the threads that answer queries while they do.
    writes: bool = False


def _fields(body: object, required: Iterable[str], optional: Iterable[str] = ()) -> dict[str, Any]:
    """Check which fields are there. `Copilot` checks their values."""

    def rules(names: Iterable[str]) -> dict[str, Any]:
        return {name: SCOPE if name == "scope" else object for name in names}

    fields: dict[str, Any] = v.validated(v.record(rules(required), rules(optional)), body)
    return fields


def _query(copilot: Copilot, body: object) -> dict[str, Any]:
    fields = _fields(body, (), [*QUERY_FIELDS, "scope"])
    asker = {"scope": fields.pop("scope")} if "scope" in fields else {}
    return copilot.query(RAGQuery(**fields), **asker).as_dict()


def _search(copilot: Copilot, body: object) -> dict[str, Any]:
    return copilot.search(**_fields(body, ["text"], ["max_results", "scope"])).as_dict()


def _related_patterns(copilot: Copilot, body: object) -> dict[str, Any]:
    optional = ["max_results", "min_confidence", "include_evidence", "scope"]
    return copilot.related_patterns(**_fields(body, ["entity_id"], optional)).as_dict()


def _set_zone(copilot: Copilot, body: object) -> dict[str, Any]:
    return copilot.set_zone(**_fields(body, ["name", "areas"], ["zone_id"]))


def _merge_entity(copilot: Copilot, body: object) -> None:
    copilot.merge_entity(**_fields(body, ["old_entity_id", "new_entity_id"]))


def _forget(copilot: Copilot, body: object) -> dict[str, Any]:
    return copilot.forget(**_fields(body, (), FORGET_FIELDS))


ROUTES = (
    Route("GET", "info", lambda copilot, _: copilot.info()),
    Route("GET", "status", lambda copilot, _: copilot.status()),
    Route("GET", "sync", lambda copilot, _: copilot.sync_state()),
    Route("GET", "habits", lambda copilot, _: copilot.habits()),
    Route("POST", "query", _query),
    Route("POST", "search", _search),
    Route("POST", "related_patterns", _related_patterns),
    Route("PUT", "settings", Copilot.set_settings, writes=True),
    Route("PUT", "home", Copilot.set_home, writes=True),
    Route("POST", "events", Copilot.add_events, writes=True),
    Route("POST", "learn", lambda copilot, _: copilot.learn(), writes=True),
    Route("POST", "zones", _set_zone, writes=True),
    Route("POST", "merge_entity", _merge_entity, writes=True),
    Route("POST", "forget", _forget, writes=True),
)
