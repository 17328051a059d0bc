"""The JSON routes, as a table. Each handler runs in a worker thread."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from copilot_core import validation as v
from copilot_core.copilot import Copilot, RAGQuery, RAGResult
from copilot_core.home.scope import ADMIN, SCOPE, Scope
from copilot_core.jobs.forgetting import FORGET_FIELDS
from copilot_core.rag.models import QUERY_FIELDS


class Route(NamedTuple):
    method: str
    name: str
    handle: Callable[[Copilot, Any], dict[str, Any] | RAGResult | None]
    # Writes wait for each other, and must not take the threads that answer queries while they do.
    writes: bool = False

    def answer(self, copilot: Copilot, body: object) -> dict[str, Any]:
        reply = self.handle(copilot, body)
        return reply.as_dict() if isinstance(reply, RAGResult) else reply or {}


def _taking(
    method: Callable[..., Any], required: Collection[str] = (), optional: Collection[str] = ()
) -> Callable[[Copilot, Any], Any]:
    """Pass the body's fields as arguments. `Copilot` checks their values."""

    def rules(names: Collection[str]) -> dict[str, Any]:
        return {name: SCOPE if name == "scope" else object for name in names}

    schema = v.record(rules(required), rules(optional))
    return lambda copilot, body: method(copilot, **v.validated(schema, body))


def _query(copilot: Copilot, scope: Scope = ADMIN, **fields: Any) -> RAGResult:
    return copilot.query(RAGQuery(**fields), scope=scope)


_LIMITS = ("max_results", "min_confidence", "scope")
ROUTES = (
    Route("GET", "info", _taking(Copilot.info)),
    Route("GET", "status", _taking(Copilot.status)),
    Route("GET", "sync", _taking(Copilot.sync_state)),
    Route("GET", "habits", _taking(Copilot.habits)),
    Route("POST", "query", _taking(_query, [], (*QUERY_FIELDS, "scope"))),
    Route("POST", "search", _taking(Copilot.search, ["text"], ("max_results", "scope"))),
    Route(
        "POST",
        "related_patterns",
        _taking(Copilot.related_patterns, ["entity_id"], (*_LIMITS, "include_evidence")),
    ),
    Route(
        "POST", "list_suggestions", _taking(Copilot.suggestions, [], ("status", "limit", "offset", "scope"))
    ),
    Route("POST", "get_mood", _taking(Copilot.get_mood, [], ("zone_id", "scope"))),
    Route(
        "POST",
        "mood_entities",
        _taking(Copilot.mood_entities, ["mood"], (*_LIMITS, "zone_id", "time_context")),
    ),
    Route("PUT", "settings", Copilot.set_settings, writes=True),
    Route("PUT", "home", Copilot.set_home, writes=True),
    Route("POST", "events", Copilot.add_events, writes=True),
    Route("POST", "learn", _taking(Copilot.learn), writes=True),
    Route("POST", "zones", _taking(Copilot.set_zone, ["name", "areas"], ("zone_id",)), writes=True),
    Route(
        "POST",
        "update_suggestion",
        _taking(Copilot.update_suggestion, ["suggestion_id", "status"], ("days", "user_id")),
        writes=True,
    ),
    Route("POST", "set_mood", _taking(Copilot.set_mood, ["mood"], ("zone_id", "user_id")), writes=True),
    Route("POST", "remember", _taking(Copilot.remember, ["text"], ("user_id",)), writes=True),
    Route(
        "POST", "merge_entity", _taking(Copilot.merge_entity, ["old_entity_id", "new_entity_id"]), writes=True
    ),
    Route("POST", "forget", _taking(Copilot.forget, [], FORGET_FIELDS), writes=True),
)
