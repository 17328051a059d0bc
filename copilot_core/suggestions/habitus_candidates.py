"""Reads the Habitus miner's candidates, with what their user decided."""

import hashlib
from collections.abc import Mapping
from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.habits.clock import DAY
from copilot_core.habits.model import Action, Habit, StateTrigger
from copilot_core.suggestions.decisions import Decision, Status
from copilot_core.suggestions.inbox import SNOOZE_DAYS

_STATUSES: Mapping[str, Status] = {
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
_seconds = v.number(0, 1e11)


def _event(value: object) -> tuple[str, str | None]:
    """The entity, and the state that the service leads to if it says so."""
    fields = v.record({}, dict.fromkeys(("service", "entity", "full"), v.text), ignore_extra=True)(value)
    service, _, entity_id = fields.get("full", "").partition(":")
    service, entity_id = service or fields.get("service", ""), entity_id or fields.get("entity", "")
    if not service:
        raise vol.Invalid("expected full, such as light.turn_on:light.kitchen")
    verb = service.strip().lower().rpartition(".")[2]
    return v.entity_id(entity_id), verb if verb in _STATES else _STATES_BY_SERVICE.get(verb)


_CANDIDATE = v.record(
    {"state": v.one_of(*_STATUSES)},
    {
        "metadata": v.record({}, {"antecedent": _event, "consequent": _event}, ignore_extra=True),
        "evidence": v.record({}, {"confidence": v.number(0, 1), "lift": v.number(0)}, ignore_extra=True),
        "updated_at": _seconds,
        "retry_after": _seconds,
    },
    ignore_extra=True,
)
_FILE = v.record({"candidates": v.list_of(_CANDIDATE)}, ignore_extra=True)


def parse_candidates(document: Mapping[str, Any], now: float) -> tuple[list[Decision], int]:
    """Return a decision for each candidate, and the number whose services name no states."""
    decisions, candidates = [], v.validated(_FILE, document)["candidates"]
    for candidate in candidates:
        first, then = (
            candidate.get("metadata", {}).get(side, ("", None)) for side in ("antecedent", "consequent")
        )
        if first[1] and then[1]:
            habit = Habit(
                id=hashlib.sha256(repr((first, then)).encode()).hexdigest()[:12],
                trigger=StateTrigger(*first),
                action=Action(*then),
                within_seconds=_WINDOW_SECONDS,
                status="unconfirmed",
                imported=candidate.get("evidence", {}),
            )
            status = _STATUSES[candidate["state"]]
            until = candidate.get("retry_after") or now + SNOOZE_DAYS * DAY if status == "snoozed" else None
            decisions.append(Decision(habit, status, candidate.get("updated_at", now), until))
    return decisions, len(candidates) - len(decisions)
