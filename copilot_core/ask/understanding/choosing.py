"""Settles which of the candidates are meant: one, all of them, or whichever the asker picks."""

from collections.abc import Sequence
from typing import cast

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Role, Target
from copilot_core.ask.understanding.candidates import Candidates
from copilot_core.ask.understanding.mention import Mention, is_plural
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.states import CHANGED, Sought
from copilot_core.ask.understanding.things import EntityFinder, Need
from copilot_core.history.states import has_value
from copilot_core.things.energy import Flow

_PICKING = ("which", "list", "things", "how_many", "what", "where", "who")


class Chooser:
    def __init__(self, things: EntityFinder, phrasing: Phrasing, mirrors: Sequence[Sequence[str]]) -> None:
        self._things, self._phrasing, self._mirrors = things, phrasing, mirrors
        self._refusals, self._entities = Refusals(phrasing), phrasing.home.entities
        self.assumptions: list[str] = []

    def target(
        self, found: Candidates, need: Need, role: Role = "subject", *, takes_many: bool = False
    ) -> Target:
        mention, chosen = found.mention, self._chosen(found, need, role, takes_many=takes_many)
        sought = {key: state for key in chosen if (state := self._sought(mention, key, role))}
        if need == "states" and not sought:
            name = self._phrasing.name(chosen[0])
            if self._things.is_numeric(chosen[0]):
                raise self._refusals.ask_back("state", "which_limit", name=name)
            raise self._refusals.no_data("state", "cannot_tell", name=name)
        # "While we were out" is about all of us, and "when did we come home" about any.
        is_away = any(each.state == "not_home" for each in sought.values())
        are_we_out = found.is_household and is_away and not mention.has("people", "who")
        are_both = (
            role in ("condition", "anchor")
            and len(mention.entity_ids) > 1
            and mention.tags.get("link") == "and"
        )
        needs_all = are_both or mention.tags.get("people") in ("none", "every") or are_we_out
        keys = tuple(sought if need == "states" else chosen)
        is_everyone = found.is_household and len(keys) > 1
        return Target(
            keys, sought, needs_all, is_everyone, found.place, cast(Flow | None, mention.tags.get("flow"))
        )

    def means_several(self, found: Candidates) -> bool:
        """A plural means several, unless one entity is called that."""
        is_one_name = len(found.closest) == 1 and is_plural(self._entities[found.closest[0]].label)
        return found.mention.is_plural and not is_one_name

    def _chosen(self, found: Candidates, need: Need, role: Role, *, takes_many: bool) -> Sequence[str]:
        mention, keys = found.mention, found.entity_ids
        if found.is_household or len(mention.entity_ids) > 1:
            return keys
        can_join = need in ("states", "any") and not any(map(self._things.is_numeric, keys))
        is_narrowed = len(mention.parts) > 1
        means_all = (
            mention.has("every", "any", "one")
            or (mention.has("people") and "motion" in mention.kinds)
            or (is_narrowed and self.means_several(found))
        )
        if (
            takes_many
            and is_narrowed
            and len(found.closest) == 1
            and not means_all
            and not mention.has(*_PICKING)
        ):
            return found.closest
        if takes_many and need == "any" and not mention.says_state:
            return keys
        if takes_many or (can_join and means_all):
            return self._each_once(keys)
        if len(closest := self._each_once(found.closest)) > 1:
            raise self._refusals.which(closest, role, offers_all=can_join and role != "rival")
        if len(keys) > 1:
            self.assumptions.append(
                self._phrasing.say("assumed.entity", name=self._phrasing.name(closest[0]))
            )
        return closest

    def _sought(self, mention: Mention, entity_id: str, role: Role) -> Sought | None:
        sought = self._things.sought(mention, entity_id)
        if sought and mention.has("happened", "effect") and not sought.is_said:
            return CHANGED
        # "Wasn't the light on?" asks the same as "was the light on?".
        is_negated = mention.has("negation") and (role == "condition" or mention.has("duration"))
        if not sought or not is_negated:
            return sought
        test = sought.test
        return sought._replace(
            state=f"not {sought.state}", test=lambda state: has_value(state) and not test(state)
        )

    def _each_once(self, keys: Sequence[str]) -> list[str]:
        """Without groups and mirrors of the others, so that a lamp counts once."""
        among = set(keys)
        doubles = {key for key in keys if among.intersection(self._entities[key].members)}
        for group in self._mirrors:
            doubles.update([key for key in group if key in among and key not in doubles][1:])
        return [key for key in keys if key not in doubles] or list(keys)
