"""Whether the home, as it is set up now, allows and needs an automation."""

from copilot_core.automations.wiring import may_lead_to, orders_of
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Action
from copilot_core.home.model import Entity, Home
from copilot_core.suggestions.commands import commands_for
from copilot_core.suggestions.proposal import Proposal
from copilot_core.suggestions.safety import involves_safety_device


def can_be_automated(home: Home, knowledge: Knowledge, proposal: Proposal) -> bool:
    return all(
        commands_for(action, home.entities[action.entity_id])
        and not is_unsafe(home, knowledge, action.entity_id)
        for action in proposal.actions
    )


def is_unsafe(home: Home, knowledge: Knowledge, entity_id: str) -> bool:
    mirrors = next((group for group in knowledge.mirrors if entity_id in group), (entity_id,))
    return involves_safety_device(home, mirrors)


def rivals_of(home: Home, proposal: Proposal) -> frozenset[str]:
    """The automations that read its first trigger and do what it does. That shows before the history does."""
    rule = proposal.rules[0]
    triggers = {getattr(each, "entity_id", None) for each in rule.triggers}
    return frozenset(
        each.entity_id
        for each in home.entities.values()
        if each.domain == "automation"
        and any(used.entity_id in triggers for used in each.reads)
        and (any(takes(home, each, action) for action in rule.actions) if rule.actions else each.notifies)
    )


def takes(home: Home, automation: Entity, action: Action) -> bool:
    orders = orders_of(home, automation).get(action.entity_id, ())
    return may_lead_to(action.entity_id, orders, [action.state])
