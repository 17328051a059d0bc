"""Takes in habits, rules and candidates from files, as hypotheses for our own history to test."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from copilot_core.habits.habit_files import parse_habits
from copilot_core.habits.habitus_rules import parse_rules
from copilot_core.habits.model import Habit
from copilot_core.habits.store import HabitStore
from copilot_core.history.model import Receipt
from copilot_core.home.model import Entity
from copilot_core.home.store import HomeStore
from copilot_core.services.wiring import Services
from copilot_core.suggestions.decisions import Decision
from copilot_core.suggestions.habitus_candidates import parse_candidates
from copilot_core.suggestions.proposal import Proposal
from copilot_core.suggestions.store import SuggestionStore

_MOST_NAMED = 5


# Reading finds every mistake in a file. It gives the function that then stores what was read.
Storing = Callable[[Services], Receipt]


def read_habits(document: Mapping[str, Any]) -> Storing:
    return partial(_add_rules, parse_habits(document), [])


def read_rules(document: Mapping[str, Any]) -> Storing:
    return partial(_add_rules, *parse_rules(document))


def read_candidates(document: Mapping[str, Any]) -> Storing:
    return partial(_add_candidates, *parse_candidates(document, time.time()))


def _add_rules(habits: Sequence[Habit], warnings: Sequence[str], services: Services) -> Receipt:
    receipt, _ = _add_hypotheses(services, habits)
    receipt.warnings += warnings
    return receipt


def _add_candidates(decisions: Sequence[Decision], unreadable: int, services: Services) -> Receipt:
    receipt, added = _add_hypotheses(services, [decision.proposal.habits[0] for decision in decisions])
    for decision in decisions:
        habit = added.get(decision.proposal.id)
        proposal = Proposal.of([habit]) if habit else None
        # What was decided here outranks what was decided there.
        if proposal and decision.status != "open" and not services[SuggestionStore].decisions.about(proposal):
            services[SuggestionStore].save(replace(decision, proposal=proposal))
    if undecided := sum(decision.status == "open" for decision in decisions):
        receipt.warnings.append(
            f"{undecided} undecided candidates will be suggested if your history bears them out."
        )
    if unreadable:
        receipt.refused += unreadable
        receipt.warnings.append(
            f"{unreadable} candidates were left out: they do not say which states they mean."
        )
    return receipt


def _add_hypotheses(services: Services, habits: Sequence[Habit]) -> tuple[Receipt, dict[str, Habit]]:
    """Also return those that could be used, by id, under their entities' present ids."""
    homes = services[HomeStore]
    named = sorted({entity_id for habit in habits for entity_id in habit.entity_ids})
    if not homes.is_described.get():
        homes.add_entities([Entity(entity_id) for entity_id in named])
    directory = homes.registry.directory
    present = {
        key: entry.entity.entity_id
        for key in named
        if (entry := directory.find(key)) and entry.status == "present"
    }
    usable = [
        habit.with_entity_ids(present.__getitem__) for habit in habits if habit.entity_ids <= present.keys()
    ]
    stored = services[HabitStore].add_hypotheses(usable, homes.home.refs)
    receipt = Receipt(stored, len(usable) - stored, len(habits) - len(usable))
    if receipt.refused:
        missing = ", ".join([key for key in named if key not in present][:_MOST_NAMED])
        receipt.warnings.append(
            f"{receipt.refused} rules were left out: unknown or excluded entities ({missing})."
        )
    return receipt, {habit.id: habit for habit in usable}
