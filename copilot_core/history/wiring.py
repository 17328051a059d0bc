"""What automations do to an entity, as far as the home's description tells."""

from collections.abc import Iterable

from copilot_core.history.effects import EFFECTS
from copilot_core.home.model import Entity, Home, domain_of


def orders_of(home: Home, automation: Entity) -> dict[str, set[str | None]]:
    """By entity, the actions that reach it: through scripts, scenes and groups too. None is any action."""
    orders: dict[str, set[str | None]] = {}
    waiting = _given_by(automation)
    while waiting:
        entity_id, action = waiting.pop()
        if action not in orders.setdefault(entity_id, set()):
            orders[entity_id].add(action)
            if (entity := home.entities.get(entity_id)) and entity.domain != "automation":
                waiting += [*_given_by(entity), *((member, action) for member in entity.members)]
    return orders


def may_lead_to(entity_id: str, actions: Iterable[str | None], states: Iterable[str]) -> bool:
    known, states = EFFECTS.get(domain_of(entity_id), {}), list(states)
    return any(action not in known or any(map(known[action or ""].ends_in, states)) for action in actions)


def _given_by(entity: Entity) -> list[tuple[str, str | None]]:
    return [(used.entity_id, action) for used in entity.controls for action in used.actions or [None]]
