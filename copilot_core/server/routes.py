"""The JSON routes, as a table."""

from typing import Any

from copilot_core.copilot import Copilot, RAGQuery, RAGResult
from copilot_core.home.scope import ADMIN, Scope
from copilot_core.jobs.forgetting import FORGET_FIELDS
from copilot_core.language.locale import LOCALE_FIELDS
from copilot_core.rag.models import QUERY_FIELDS
from copilot_core.server.document_routes import DOCUMENT_ROUTES
from copilot_core.server.panel_routes import PANEL_ROUTES
from copilot_core.server.route import Route, taking


def _query(copilot: Copilot, scope: Scope = ADMIN, **fields: Any) -> RAGResult:
    return copilot.query(RAGQuery(**fields), scope=scope)


_LIMITS = ("max_results", "min_confidence", "scope")
ROUTES = (
    *DOCUMENT_ROUTES,
    Route("GET", "info", taking(Copilot.info)),
    Route("GET", "status", taking(Copilot.status)),
    Route("GET", "sync", taking(Copilot.sync_state)),
    Route("GET", "habits", taking(Copilot.habits)),
    Route("POST", "query", taking(_query, [], (*QUERY_FIELDS, "scope"))),
    Route("POST", "search", taking(Copilot.search, ["text"], ("max_results", "scope"))),
    Route(
        "POST",
        "related_patterns",
        taking(Copilot.related_patterns, ["entity_id"], (*_LIMITS, "include_evidence")),
    ),
    Route(
        "POST",
        "list_suggestions",
        taking(Copilot.suggestions, [], ("status", "limit", "offset", *LOCALE_FIELDS, "scope")),
    ),
    Route(
        "POST",
        "list_findings",
        taking(Copilot.findings, [], ("status", "limit", "offset", "now", *LOCALE_FIELDS, "scope")),
    ),
    Route("POST", "example_questions", taking(Copilot.example_questions, [], ("language", "scope"))),
    Route("POST", "get_mood", taking(Copilot.get_mood, [], ("zone_id", "scope"))),
    Route(
        "POST",
        "mood_entities",
        taking(Copilot.mood_entities, ["mood"], (*_LIMITS, "zone_id", "time_context")),
    ),
    Route("PUT", "settings", Copilot.set_settings, writes=True),
    Route("PUT", "home", Copilot.set_home, writes=True),
    Route("GET", "statistics", taking(Copilot.wanted_statistics)),
    Route("POST", "statistics", Copilot.add_statistics, writes=True),
    Route("POST", "events", Copilot.add_events, writes=True),
    Route("POST", "learn", taking(Copilot.learn), writes=True),
    Route("POST", "zones", taking(Copilot.set_zone, ["name", "areas"], ("zone_id",)), writes=True),
    Route(
        "POST",
        "update_suggestion",
        taking(
            Copilot.update_suggestion, ["suggestion_id", "status"], ("days", "undo", "user_id", "language")
        ),
        writes=True,
    ),
    Route(
        "POST",
        "dismiss_finding",
        taking(Copilot.dismiss_finding, ["finding_id"], ("undo", "language")),
        writes=True,
    ),
    Route("POST", "set_mood", taking(Copilot.set_mood, ["mood"], ("zone_id", "user_id")), writes=True),
    Route("POST", "remember", taking(Copilot.remember, ["text"], ("user_id",)), writes=True),
    Route(
        "POST", "merge_entity", taking(Copilot.merge_entity, ["old_entity_id", "new_entity_id"]), writes=True
    ),
    Route("POST", "forget", taking(Copilot.forget, [], FORGET_FIELDS), writes=True),
    Route(
        "POST",
        "forgotten",
        taking(Copilot.share_forgotten, [], ("tombstones", "everything_before")),
        writes=True,
    ),
    Route("POST", "let_in", taking(Copilot.let_in, ["digest"]), writes=True),
    *PANEL_ROUTES,
)
