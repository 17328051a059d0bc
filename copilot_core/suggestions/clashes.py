"""Where a suggested automation would get in the way of existing ones."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from copilot_core.automations.wiring import orders_of
from copilot_core.habits.model import StateTrigger
from copilot_core.habits.rules.proof import Proof
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import TRANSITIONAL, has_value
from copilot_core.home.model import Entity
from copilot_core.suggestions.inbox import Suggestion
from copilot_core.suggestions.proposal import Proposal
from copilot_core.times import MINUTE, Micros, from_seconds

_NEAR = 2 * MINUTE
_FEWEST_FIGHTS = 2
_LEAST_FIGHT_SHARE = 0.1
_LONGEST_LOOP = 4


class Clash(NamedTuple):
    kind: str
    automation_id: str | None = None
    device: str | None = None
    times: int = 0


class Clashes:
    def __init__(self, history: HistoryReader, suggested: Sequence[Proposal]) -> None:
        self._home, self._history, self._suggested = history.home, history, suggested
        self._automations = [e for e in self._home.entities.values() if e.domain == "automation"]

    def of(self, suggestion: Suggestion) -> Iterator[Clash]:
        proposal, replay = suggestion.proposal, suggestion.replay
        devices = list(dict.fromkeys(action.entity_id for action in proposal.actions))
        own = set(map(self._home.automations_by_suggestion.get, proposal.ids))
        others = [automation for automation in self._automations if automation.entity_id not in own]
        fights = self._fights(proposal, replay) if replay and replay.examples else {}
        looping = self._loop(proposal, others)
        for automation in others:
            key, controlled = automation.entity_id, self._controlled_by(automation)
            if key in suggestion.rivals:
                yield Clash("may_exist", key)
            elif key in fights:
                yield fights[key]
            elif key != looping and (shared := next(filter(controlled.__contains__, devices), None)):
                yield Clash("shares_device", key, shared)
        if looping:
            yield Clash("loop", looping)
        for other in (other for other in self._suggested if other.id != proposal.id):
            if _sets_off(proposal, other) and _sets_off(other, proposal):
                yield Clash("loop_of_suggestions")
            elif device := _switched_back(proposal, other) or _switched_back(other, proposal):
                yield Clash("undone_by_suggestion", device=device)

    def _fights(self, proposal: Proposal, replay: Proof) -> dict[str, Clash]:
        """By automation: after how many of the replay's runs it put a device into a state of its own."""
        runs, cause_of = [from_seconds(example.at) for example in replay.examples], cache(self._history.cause)
        fights = {}
        for device in {action.entity_id for action in proposal.actions if not action.adjusts}:
            ours = {action.state for action in proposal.actions if action.entity_id == device} | TRANSITIONAL
            contrary: dict[str, list[Micros]] = defaultdict(list)
            for row in self._history.rows(device, from_seconds(replay.start), from_seconds(replay.end)):
                if (
                    has_value(row.state)
                    and row.state not in ours
                    and (actor := cause_of(row.cause).entity_id)
                ):
                    contrary[actor].append(row.at)
            for actor, times in contrary.items():
                count = sum(bisect_left(times, run + _NEAR) > bisect_left(times, run) for run in runs)
                if count >= max(_FEWEST_FIGHTS, _LEAST_FIGHT_SHARE * len(runs)):
                    fights[actor] = Clash("fights", actor, device, count)
        return fights

    def _loop(self, proposal: Proposal, automations: Sequence[Entity]) -> str | None:
        """The automation through which an action could come round to a trigger."""
        triggers = {getattr(each, "entity_id", None) for rule in proposal.rules for each in rule.triggers}
        changed = {action.entity_id for action in proposal.actions}
        for _ in range(_LONGEST_LOOP):
            woken = [each for each in automations if any(used.entity_id in changed for used in each.reads)]
            for automation in woken:
                if triggers & self._controlled_by(automation):
                    return automation.entity_id
                changed = changed | self._controlled_by(automation)
        return None

    def _controlled_by(self, automation: Entity) -> set[str]:
        return set(orders_of(self._home, automation))


def _awaited(proposal: Proposal) -> set[tuple[str, str]]:
    triggers = (each for rule in proposal.rules for each in rule.triggers)
    return {(each.entity_id, each.state) for each in triggers if isinstance(each, StateTrigger)}


def _sets_off(first: Proposal, then: Proposal) -> bool:
    return any(
        (action.entity_id, action.state) in _awaited(then) for action in first.actions if not action.adjusts
    )


def _switched_back(first: Proposal, then: Proposal) -> str | None:
    """The device that sets off the first, if the second follows and switches it."""
    switched = {entity_id for entity_id, _ in _awaited(first)} & {action.entity_id for action in then.actions}
    return min(switched) if switched and _sets_off(first, then) else None
