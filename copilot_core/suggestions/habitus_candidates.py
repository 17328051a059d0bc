"""Reads the Habitus miner's candidates, with what their user decided."""

import hashlib
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Struct

from copilot_core.habits.model import Action, Habit, StateTrigger
from copilot_core.inputs import (
    Amount,
    Check,
    EntityId,
    EpochSeconds,
    FieldError,
    Many,
    Share,
    Text,
    checked,
    read,
    read_fields,
)
from copilot_core.suggestions.decisions import Decision, SuggestionStatus
from copilot_core.suggestions.inbox import SNOOZE_DAYS
from copilot_core.suggestions.proposal import Proposal
from copilot_core.times import DAY_SECONDS

_STATUSES: Mapping[str, SuggestionStatus] = {
    "pending": "open",
    "offered": "open",
    "accepted": "accepted",
    "dismissed": "dismissed",
    "deferred": "snoozed",
}
_STATES_BY_SERVICE = {
    "turn_on": "on",
    "turn_off": "off",
    "open_cover": "open",
    "close_cover": "closed",
    "lock": "locked",
    "unlock": "unlocked",
    "media_play": "playing",
    "media_pause": "paused",
    "start": "cleaning",
}
_STATES = frozenset({*_STATES_BY_SERVICE.values(), "home", "not_home"})
# The file gives no window, so the rule is tested with a generous one.
_WINDOW_SECONDS = 300
_EVIDENCE = {"confidence": Share, "lift": Amount}


def _event(value: object) -> tuple[str, str] | None:
    """The entity and the state that the service leads to, if it says so."""
    fields = read_fields(dict.fromkeys(("service", "entity", "full"), Text), value, strict=False)
    service, _, entity_id = fields.get("full", "").partition(":")
    service, entity_id = service or fields.get("service", ""), entity_id or fields.get("entity", "")
    if not service:
        raise FieldError("expected full, such as light.turn_on:light.kitchen")
    verb = service.strip().lower().rpartition(".")[2]
    entity_id, state = read(EntityId, entity_id), verb if verb in _STATES else _STATES_BY_SERVICE.get(verb)
    return (entity_id, state) if state else None


_SIDES = dict.fromkeys(("antecedent", "consequent"), Check(_event))


class _MinedCandidate(Struct):
    state: Literal["pending", "offered", "accepted", "dismissed", "deferred"]
    metadata: Annotated[dict[str, Any], Check(partial(read_fields, _SIDES, strict=False))] = {}
    evidence: Annotated[dict[str, float], Check(partial(read_fields, _EVIDENCE, strict=False))] = {}
    updated_at: EpochSeconds | None = None
    retry_after: EpochSeconds = 0


class _CandidateFile(Struct):
    candidates: Many[_MinedCandidate]


def parse_candidates(document: Mapping[str, Any], now: float) -> tuple[list[Decision], int]:
    """Return a decision for each candidate, and the number whose services name no states."""
    decisions, candidates = [], checked(_CandidateFile, document).candidates
    for candidate in candidates:
        first, then = map(candidate.metadata.get, _SIDES)
        if first and then:
            habit = Habit(
                id=hashlib.sha256(repr((first, then)).encode()).hexdigest()[:12],
                trigger=StateTrigger(*first),
                action=Action(*then),
                within_seconds=_WINDOW_SECONDS,
                status="unconfirmed",
                imported=candidate.evidence,
            )
            status = _STATUSES[candidate.state]
            until = candidate.retry_after or now + SNOOZE_DAYS * DAY_SECONDS if status == "snoozed" else None
            decided_at = now if candidate.updated_at is None else candidate.updated_at
            decisions.append(Decision(Proposal.of([habit]), status, decided_at, until))
    return decisions, len(candidates) - len(decisions)
