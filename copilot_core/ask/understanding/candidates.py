"""The entities that a clause may be about, and what becomes of the words that fit none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Refusal, Role, Target
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention, NamePart
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.things import EntityFinder, Matches, Need
from copilot_core.home.model import domain_of
from copilot_core.language.lexicon import Concept
from copilot_core.parsing.names import Names

_MOST_SKIPPED = 2
# These need name nothing: "what is on?".
_OF_THE_WHOLE_HOME = ("in_state", "ranking", "habits")


@dataclass(frozen=True)
class Candidates(Matches):
    mention: Mention
    is_household: bool = False


class Finder:
    def __init__(self, things: EntityFinder, names: Names, phrasing: Phrasing, *, has_period: bool) -> None:
        self._things, self._names, self._phrasing = things, names, phrasing
        self._refusals, self._has_period = Refusals(phrasing), has_period
        self.skipped: list[str] = []

    def loosely(self, mention: Mention) -> Target:
        """What the words that we know point to, for a question that has many others."""
        found = self._things.find(mention.without_state, "any")
        names_a_thing = len(found.missing) < len(mention.parts) and not found.is_only_place
        return Target(
            tuple(found.entity_ids if names_a_thing or mention.entity_ids else ()), place=found.place
        )

    def has_strange_words(self, mention: Mention) -> bool:
        return not all(self._names.fitting(part.token) for part in mention.parts)

    def is_of_a_home(self, mention: Mention) -> bool:
        fits = (part.is_of_a_home or self._names.fitting(part.token) for part in mention.parts)
        return bool(mention.entity_ids) or mention.has("kind") or any(fits)

    def candidates(self, mention: Mention, need: Need, intent: str, role: Role = "subject") -> Candidates:
        if mention.is_of_the_household:
            return self._household(mention, role)
        if mention.has("people") and mention.parts and all(part.is_place for part in mention.parts):
            # Somebody is in a room when its sensors say so.
            mention = replace(mention.without_state, tags={**mention.tags, "kind": "motion"})
        found = self._things.find(mention, need)
        if found.missing:
            mention = self._without_the_missing(mention, found, need, intent, role)
            found = self._things.find(mention, need)
        is_of_a_person = [domain_of(key) for key in mention.entity_ids] == ["person"]
        if (
            is_of_a_person
            and mention.parts
            and not found.entity_ids
            and self.loosely(replace(mention, entity_ids=())).entity_ids
        ):
            raise self._refusals.ask_back("intent", "by_whom")
        takes_all = mention.has("things") or intent in _OF_THE_WHOLE_HOME or need == "meter"
        is_of_a_level = mention.has("takes_levels") and mention.has("setting")
        if not (mention.parts or mention.entity_ids or mention.has("kind") or takes_all or is_of_a_level):
            is_of_a_device = mention.says_state or (mention.has(*MEASURE_TAGS) and self._has_period)
            raise (
                self._refusals.ask_back("entity", "which_device")
                if is_of_a_device
                else self._refusals.out_of_scope()
            )
        if not found.entity_ids and intent != "habits":
            raise self._nothing_like(mention, need)
        return Candidates(**vars(found), mention=mention)

    def _household(self, mention: Mention, role: Role) -> Candidates:
        home, own = self._names.home, []
        people = [entity for entity in home.personal_entities if entity.domain == "person"]
        if mention.has("me") and not mention.has("people", "us", "who"):
            own = [entity for entity in people if entity.user_id and entity.user_id == home.scope.user_id]
            seen = [entity.entity_id for entity in people]
            if not own and len(seen) > 1:
                raise self._refusals.which(seen, role, offers_all=False)
            people = own or people
        keys = sorted(entity.entity_id for entity in people)
        # Whether the home was empty tells where everybody was.
        if not keys or (home.hides_people and not own):
            raise self._refusals.no_data("entity", "presence")
        return Candidates(keys, keys, (), None, False, mention, is_household=True)

    def _without_the_missing(
        self, mention: Mention, found: Matches, need: Need, intent: str, role: Role
    ) -> Mention:
        """Mere chatter is passed over, and the answer says so. A word that may matter ends the reading."""
        missing = list(found.missing)
        rest = replace(mention, parts=tuple(part for part in mention.parts if part not in missing))
        if rest.parts and (literal := self._things.literal_state(missing[-1], found.entity_ids)):
            rest = replace(rest, tags={**rest.tags, "literal": literal}, state="literal")
            missing.pop()
        if intent == "habits":
            missing = [
                p for p in missing if not any(c.section in ("cues", "times") for c in p.token.concepts)
            ]
        if not missing:
            return rest
        names_something = rest.names_something or mention.has("things")
        strange = [part for part in missing if not part.is_of_a_home]
        is_like_ours = (
            role in ("condition", "anchor")
            or (
                mention.says_state
                and mention.has("asks", *MEASURE_TAGS)
                and (names_something or len(strange) < 2)
            )
            or (self._has_period and (need != "any" or names_something))
        )
        # One strange word beside a known thing may be its name: "the aquarium light".
        if not is_like_ours and len(strange) > (names_something or len(strange) < len(missing)):
            raise self._refusals.out_of_scope()
        if not names_something or any(part.qualifies or part.is_of_a_home for part in missing):
            raise self._nothing_like(mention, need, missing)
        # Where no state is said, the strange word may be one: "how long was the light dimmed?".
        is_complete = (
            mention.says_state
            or need in ("readings", "meter")
            or (bool(found.entity_ids) and all(map(self._is_stateless, found.entity_ids)))
        )
        shown = list(dict.fromkeys(part.shown for part in missing))
        # Of a person it may be a place, and we only know who is at home: "when did Kim leave work?".
        is_of_a_person = any(domain_of(key) == "person" for key in mention.entity_ids) and not rest.parts
        if not is_complete or is_of_a_person or len(shown) > _MOST_SKIPPED:
            raise (
                self._refusals.unclear(shown)
                if is_like_ours or need != "any"
                else self._refusals.out_of_scope()
            )
        self.skipped += shown
        return rest

    def _is_stateless(self, entity_id: str) -> bool:
        """Whether there is only one thing that it can be asked about."""
        return self._things.is_numeric(entity_id) or "motion" in self._names.profiles[entity_id].kinds

    def _nothing_like(self, mention: Mention, need: Need, missing: Sequence[NamePart] = ()) -> Refusal:
        phrasing, no_data = self._phrasing, self._refusals.no_data
        gap_type = "unknown_name" if any(not part.is_of_a_home for part in missing) else "unknown_thing"
        if need == "meter" and not missing:
            return no_data(gap_type, "no_meter")
        if not mention.names_something:
            return no_data(gap_type, "no_things")
        named = self._things.find(mention.without_state, "any").closest
        if not missing and mention.parts and len(named) == 1:
            return no_data(gap_type, "cannot_tell", name=phrasing.name(named[0]))
        kind = (
            Concept("kinds", mention.tags["kind"]).name(phrasing.home.language) if mention.has("kind") else ""
        )
        return no_data(gap_type, "no_such_thing", words=phrasing.quoted([f"{kind} {mention.shown}".strip()]))
