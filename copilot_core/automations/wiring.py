"""What automations do to an entity, as far as the home's description tells."""

from collections.abc import Collection, Iterable
from typing import Literal

from copilot_core.history.effects import EFFECTS
from copilot_core.home.model import Entity, Home, domain_of

Goal = Literal[
    "on", "off", "open", "closed", "up", "down", "locked", "unlocked", "armed", "disarmed",
    "playing", "paused", "docked", "triggered", "went_off",
]  # fmt: skip
# By entity, the actions that reach it. None is any action.
Orders = dict[str, set[str | None]]

# An order to these is about a set point, so their state does not tell whether they have followed.
BY_LEVEL = frozenset({"climate", "water_heater"})
_ARMED = "armed_home armed_away armed_night armed_vacation armed_custom_bypass"
_OPENINGS = {"on open up": "open", "closed down": "closed"}
# By domain: the goals, and the states that they stand for.
_STATES: dict[str, dict[str, str]] = {
    "": {"on up open triggered playing armed": "on", "off went_off closed paused disarmed": "off"},
    "cover": _OPENINGS,
    "valve": {**_OPENINGS, "off went_off": "closed"},
    "lock": {"on locked closed": "locked", "off unlocked open": "unlocked open"},
    "alarm_control_panel": {
        "on armed locked": _ARMED,
        "off disarmed": "disarmed",
        "triggered went_off": "triggered",
    },
    "vacuum": {"on triggered": "cleaning", "docked": "docked returning"},
    "lawn_mower": {"on triggered": "mowing", "docked": "docked returning"},
    "media_player": {
        "on": "on idle playing",
        "playing": "playing",
        "off went_off paused": "off standby paused idle",
    },
    "siren": {"on triggered went_off": "on", "off": "off"},
    **{domain: {"on up": "heat", "off went_off down": "off"} for domain in BY_LEVEL},
}


def orders_of(home: Home, automation: Entity) -> Orders:
    """Through scripts, scenes and groups too."""
    return _followed(home, _given_by(automation))


def reached_by(home: Home, entity_id: str, action: str | None) -> Orders:
    return _followed(home, [(entity_id, action)])


def goal_states(entity_id: str, goal: Goal | None) -> tuple[str, ...]:
    """Empty where any change would do."""
    domain = domain_of(entity_id)
    by_goal = _STATES.get(domain, _STATES[""] if "turn_on" in EFFECTS.get(domain, ()) else {})
    return next((tuple(states.split()) for goals, states in by_goal.items() if goal in goals.split()), ())


def may_lead_to(entity_id: str, actions: Iterable[str | None], states: Collection[str]) -> bool:
    """Without states, any action does."""
    known = EFFECTS.get(domain_of(entity_id), {})
    if domain_of(entity_id) in BY_LEVEL:
        # A set point may be one up or one down.
        known = {action: known[action] for action in ("turn_on", "turn_off")}
    return any(
        not states or action not in known or any(map(known[action or ""].ends_in, states))
        for action in actions
    )


def _followed(home: Home, waiting: list[tuple[str, str | None]]) -> Orders:
    orders: Orders = {}
    while waiting:
        entity_id, action = waiting.pop()
        if action not in orders.setdefault(entity_id, set()):
            orders[entity_id].add(action)
            if (entity := home.entities.get(entity_id)) and entity.domain != "automation":
                waiting += [*_given_by(entity), *((member, action) for member in entity.members)]
    return orders


def _given_by(entity: Entity) -> list[tuple[str, str | None]]:
    return [(used.entity_id, action) for used in entity.controls for action in used.actions or [None]]
