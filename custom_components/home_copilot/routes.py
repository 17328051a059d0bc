"""The sidecar's routes that users reach, and how each is called. A test holds this to the sidecar's table."""

from dataclasses import dataclass
from typing import Final, Literal

from .client import LONG_SECONDS, QUESTION_SECONDS, USUAL_SECONDS


@dataclass(frozen=True, slots=True)
class Route:
    # The field that says who calls: a reading's `scope`, or the `user_id` of whoever's word a change is.
    caller: Literal["scope", "user_id"] | None = None
    seconds: float = USUAL_SECONDS

    @property
    def is_for_admins(self) -> bool:
        return self.caller != "scope"


# Uploads are not among them. They are for admins, and the client has a method for each.
ROUTES: Final = {
    "ask": Route("scope", QUESTION_SECONDS),
    "example_questions": Route("scope"),
    "history": Route("scope"),
    "query": Route("scope"),
    "search": Route("scope"),
    "related_patterns": Route("scope"),
    "list_suggestions": Route("scope"),
    "list_findings": Route("scope"),
    "get_mood": Route("scope"),
    "mood_entities": Route("scope"),
    "graph": Route("scope"),
    "graph_detail": Route("scope"),
    "list_habits": Route("scope"),
    "list_zones": Route("scope"),
    "list_things": Route("scope"),
    "thing_details": Route("scope"),
    "thing_choices": Route("scope"),
    "overview": Route("scope"),
    "list_documents": Route("scope"),
    "search_documents": Route("scope"),
    "check_documents": Route("scope", LONG_SECONDS),
    "update_suggestion": Route("user_id"),
    "set_mood": Route("user_id"),
    "remember": Route("user_id"),
    "dismiss_finding": Route(),
    "set_thing": Route(),
    "zones": Route(),
    "share_document": Route(),
    "remove_document": Route(seconds=LONG_SECONDS),
    "merge_entity": Route(seconds=LONG_SECONDS),
    "learn": Route(seconds=LONG_SECONDS),
    "forget": Route(seconds=LONG_SECONDS),
    "let_in": Route(seconds=LONG_SECONDS),
}
