"""Settles which of the entities that fit are meant, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Choice, Gap, Refusal, Role, Target
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention, NamePart
from copilot_core.ask.understanding.names import Names
from copilot_core.ask.understanding.states import CHANGED, Sought
from copilot_core.ask.understanding.things import Matches, Need, Things
from copilot_core.habits.knowledge import Knowledge
from copilot_core.history.states import has_value
from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.words import words

MOST_CHOICES = 6
_MOST_SKIPPED = 2
_PRESENCE = frozenset({"home", "away"})
_OF_THE_WHOLE_HOME = ("in_state", "ranking", "habits")


@dataclass(frozen=True)
class Candidates(Matches):
    mention: Mention
    is_household: bool = False


class Targets:
    def __init__(
        self, things: Things, names: Names, phrasing: Phrasing, knowledge: Knowledge, *, has_period: bool
    ) -> None:
        self._things, self._names, self._phrasing, self._say = things, names, phrasing, phrasing.say
        self._view, self._home, self._knowledge, self._has_period = (
            names.view,
            names.view.home,
            knowledge,
            has_period,
        )
        self.assumptions: list[str] = []
        self.gaps: list[Gap] = []

    def loosely(self, mention: Mention) -> Target:
        """What the words that we know point to, for a question that has many others."""
        matches = self._things.find(replace(mention, state=None, weak_states=()), "any")
        names_a_thing = len(matches.missing) < len(mention.parts) and not matches.is_only_place
        return Target(
            tuple(matches.entity_ids if names_a_thing or mention.entity_ids else ()), place=matches.place
        )

    def matches(self, mention: Mention, need: Need, purpose: str) -> Candidates:
        """`purpose` is the intent, or the role of a clause that is not the main one."""
        if self._is_of_the_household(mention):
            return self._household(mention)
        if mention.has("people") and all(part.is_place for part in mention.parts) and mention.parts:
            # Somebody is in a room when its sensors say so.
            mention = replace(mention, tags={**mention.tags, "kind": "motion"}, state=None, weak_states=())
        found = self._things.find(mention, need)
        if found.missing:
            mention = self._without_the_missing(mention, found, need, purpose)
            found = self._things.find(mention, need)
        is_of_everything = mention.has("things") or (purpose in _OF_THE_WHOLE_HOME) or need == "meter"
        if not (mention.parts or mention.entity_ids or mention.has("kind") or is_of_everything):
            if not (mention.says_state or mention.has(*MEASURE_TAGS)) or (
                mention.has("who", "why") and not mention.says_state
            ):
                raise self.out_of_scope()
            raise Refusal("clarify", Gap("entity", "critical", self._say("asking.which_device")))
        if not found.entity_ids and purpose != "habits":
            raise self._nothing_like(mention, need)
        return Candidates(**vars(found), mention=mention)

    def choose(self, found: Candidates, role: Role, need: Need, *, takes_many: bool) -> Target:
        mention, keys = found.mention, found.entity_ids
        is_summed = need in ("states", "any") and not any(map(self._things.is_numeric, keys))
        means_all = mention.has("every", "any", "one", "people") or (
            mention.is_plural
            and len(mention.parts) > 1
            and not any(map(self.is_called_in_plural, found.closest))
        )
        if found.is_household or len(mention.entity_ids) > 1:
            chosen = keys
        elif takes_many or (is_summed and means_all):
            is_one = (
                not mention.is_plural
                and not means_all
                and not mention.has("which", "list", "things", "how_many", "what", "where", "who")
            )
            is_named = takes_many and len(found.closest) == 1 and len(mention.parts) > 1 and is_one
            chosen = (
                found.closest
                if is_named
                else self._each_once(keys)
                if mention.says_state or need != "any"
                else keys
            )
        elif len(distinct := self._each_once(found.closest)) == 1:
            chosen = distinct
            if len(keys) > 1:
                self.assumptions.append(self._say("assumed.entity", name=self._phrasing.name(chosen[0])))
        else:
            raise self._which(distinct, mention, role, offers_all=is_summed and role != "rival")
        sought = {key: state for key in chosen if (state := self._sought(mention, key))}
        if need == "states" and not sought:
            raise self._no_state(chosen[0])
        needs_all = mention.tags.get("people") in ("none", "every") or (
            found.is_household
            and not mention.has("people", "who")
            and any(s.state == "not_home" for s in sought.values())
        )
        ids = tuple(sought) if need == "states" else tuple(chosen)
        return Target(ids, sought, needs_all, found.is_household and len(ids) > 1, found.place)

    def is_of_a_home(self, mention: Mention) -> bool:
        return bool(mention.entity_ids) or any(
            part.is_of_a_home or self._names.fitting(part.token) for part in mention.parts
        )

    def is_called_in_plural(self, entity_id: str) -> bool:
        last = (words(self._home.entities[entity_id].label) or [""])[-1]
        return last not in lexicon().named and lexicon().entry_for(last) in lexicon().named

    def unclear(self, shown: Sequence[str]) -> Refusal:
        return Refusal(
            "clarify",
            Gap("wording", "critical", self._say("asking.unclear", words=self._phrasing.quoted(shown))),
        )

    def _sought(self, mention: Mention, entity_id: str) -> Sought | None:
        sought = self._things.sought(mention, entity_id)
        if sought and mention.has("happened", "effect") and not sought.is_said:
            return CHANGED
        if not sought or not mention.has("negation") or mention.has("which", "how_many", "things"):
            return sought
        test = sought.test
        return sought._replace(
            state=f"not {sought.state}", test=lambda state: has_value(state) and not test(state)
        )

    def _is_of_the_household(self, mention: Mention) -> bool:
        states = {mention.state, *mention.weak_states} - {None}
        is_people = mention.has("people", "who", "us", "me", "every") or mention.kinds == {"person"}
        has_other_parts = any("person" not in part.token.keys_in("kinds") for part in mention.parts)
        return bool(
            is_people
            and not has_other_parts
            and not mention.entity_ids
            and not mention.has("kind")
            and (states & _PRESENCE or mention.tags.get("people") == "none")
        )

    def _household(self, mention: Mention) -> Candidates:
        people = [entity for entity in self._home.personal_entities if entity.domain == "person"]
        if mention.has("me") and not mention.has("people", "us", "who"):
            own = [
                entity for entity in people if entity.user_id and entity.user_id == self._view.scope.user_id
            ]
            if not own and len(seen := [e.entity_id for e in people if self._view.sees([e.entity_id])]) > 1:
                raise self._which(seen, mention, "subject", offers_all=False)
            people = own or people
        keys = sorted(entity.entity_id for entity in people)
        # Whether the home was empty tells where everybody was.
        if not keys or not self._view.sees(keys):
            raise Refusal("no_data", Gap("entity", "critical", self._say("declined.presence")))
        return Candidates(keys, keys, (), None, False, mention, is_household=True)

    def _without_the_missing(self, mention: Mention, found: Matches, need: Need, purpose: str) -> Mention:
        missing = list(found.missing)
        known = tuple(part for part in mention.parts if part not in missing)
        rest = replace(mention, parts=known)
        if known and (literal := self._things.literal_state(missing[-1], found.entity_ids)):
            rest, missing = (
                replace(rest, tags={**rest.tags, "literal": literal}, state="literal"),
                missing[:-1],
            )
        if purpose == "habits":
            missing = [
                part
                for part in missing
                if not any(c.section in ("cues", "times") for c in part.token.concepts)
            ]
        if not missing:
            return rest
        names_something = bool(known or mention.entity_ids or mention.has("kind") or mention.has("things"))
        is_about_use = bool(mention.state or mention.weak_states) and mention.has("asks", *MEASURE_TAGS)
        is_like_ours = (
            is_about_use or (self._has_period and need != "any") or (self._has_period and names_something)
        )
        unknown = [part for part in missing if not part.is_of_a_home]
        if (
            len(unknown) > (names_something or len(unknown) < len(missing))
            and not is_like_ours
            and purpose != "condition"
        ):
            raise self.out_of_scope()
        if any(part.qualifies or part.is_of_a_home for part in missing) or not names_something:
            raise self._nothing_like(mention, need, missing)
        is_complete = mention.says_state or need in ("readings", "meter") or "motion" in mention.kinds
        shown = list(dict.fromkeys(part.shown for part in missing))
        if not is_complete or len(shown) > _MOST_SKIPPED:
            raise self.unclear(shown) if is_like_ours or need != "any" else self.out_of_scope()
        self.gaps.append(
            Gap("wording", "important", self._say("assumed.skipped", words=self._phrasing.quoted(shown)))
        )
        return rest

    def _each_once(self, keys: Sequence[str]) -> list[str]:
        """Without groups and mirrors of the others, so that a lamp counts once."""
        among = set(keys)
        doubles = {key for key in keys if among.intersection(self._home.entities[key].members)}
        for group in self._knowledge.mirrors:
            doubles.update([key for key in group if key in among - doubles][1:])
        return [key for key in keys if key not in doubles] or list(keys)

    def _which(self, keys: Sequence[str], mention: Mention, role: Role, *, offers_all: bool) -> Refusal:
        choices = [Choice(label, (key,)) for key, label in self._phrasing.distinct_labels(keys).items()]
        shown = [choice.label for choice in choices[:MOST_CHOICES]]
        key = "asking.which" if len(choices) <= MOST_CHOICES else "asking.which_of_many"
        asked = self._say(key, choices=self._phrasing.either(shown), count=len(choices))
        if offers_all:
            choices.insert(len(shown), Choice(self._say("asking.all"), tuple(keys)))
        gap = Gap("entity", "critical", self._say("asking.several", count=len(keys)), asked, tuple(shown))
        return Refusal("clarify", gap, tuple(choices), role)

    def _nothing_like(self, mention: Mention, need: Need, missing: Sequence[NamePart] = ()) -> Refusal:
        kind = Concept("kinds", mention.tags["kind"]).name(self._home.language) if mention.has("kind") else ""
        called = self._phrasing.quoted([f"{kind} {mention.shown}".strip()])
        key = (
            "no_meter"
            if need == "meter" and not missing
            else "no_such_thing"
            if mention.names_something
            else "no_things"
        )
        is_strange = any(not part.is_of_a_home for part in missing)
        others = self._things.find(replace(mention, state=None, weak_states=()), "any").closest
        if not missing and mention.parts and len(others) == 1 and need != "meter":
            description = self._say("declined.cannot_tell", name=self._phrasing.name(others[0]))
        else:
            description = self._say(f"declined.{key}", words=called)
        return Refusal(
            "no_data", Gap("unknown_name" if is_strange else "unknown_thing", "critical", description)
        )

    def _no_state(self, entity_id: str) -> Refusal:
        key = "asking.which_limit" if self._things.is_numeric(entity_id) else "declined.cannot_tell"
        gap = Gap("state", "critical", self._say(key, name=self._phrasing.name(entity_id)))
        return Refusal("clarify" if self._things.is_numeric(entity_id) else "no_data", gap)

    def out_of_scope(self) -> Refusal:
        return Refusal("out_of_scope", Gap("scope", "critical", self._say("declined.scope")))
