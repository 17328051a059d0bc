"""Puts states, habits and preferences into words, in the home's language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from copilot_core.embeddings.passage import Passage, terms
from copilot_core.habits.describing import StoredDescriber
from copilot_core.habits.model import Habit, Link
from copilot_core.habits.preferences import Preference
from copilot_core.habits.timing import usual_times
from copilot_core.history.states import State, has_value
from copilot_core.home.day_parts import DAY_PARTS
from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Area, Entity, Home, Zone
from copilot_core.home.privacy import NameMask
from copilot_core.home.scope import ANYONE, hidden_from
from copilot_core.language.lexicon import Concept
from copilot_core.things.naming import Naming

_MOST_IN_A_CONTEXT = 8


class PassageWriter:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._describer = StoredDescriber(home)
        self._wording = self._describer.wording
        self._mask = NameMask(home)

    def state_snapshot(self, entity: Entity, state: State | None, called: Sequence[str] = ()) -> Passage:
        """`called` are further names, which it has from its thing."""
        kinds = kinds_of(entity)
        is_worded = isinstance(state, str) and has_value(state)
        state_words = self._describer.state(entity.entity_id, state) if state and is_worded else None
        kind_words = [kind.name(self._home.language) for kind in kinds] or [entity.domain.replace("_", " ")]
        places = self._places_of([entity.entity_id])
        described = [entity.label, *entity.aliases, *called, *places, *kind_words, state_words]
        device = self._home.devices.get(entity.device_id or "")
        details = [
            entity.entity_id,
            entity.device_class,
            *((device.name, device.manufacturer, device.model) if device else ()),
            *(self._home.labels[key].name for key in entity.labels if key in self._home.labels),
            *(self._wording.first("capabilities", key) for key in entity.capabilities),
        ]
        return Passage(
            "state_snapshot",
            entity.entity_id,
            self._mask(", ".join(dict.fromkeys(filter(None, described)))),
            terms(entity.label, *entity.aliases, *called),
            terms(*self._places_of([entity.entity_id], with_aliases=True)),
            with_concepts(terms(*details), kinds),
            (entity.entity_id,),
        )

    def pattern(self, habit: Habit) -> Passage:
        ends = [habit.trigger.entity_id] if isinstance(habit.trigger, Link) else []
        ends.append(habit.action.entity_id)
        concepts = [Concept("cues", "habit"), *(Concept("times", time) for time in usual_times(habit))]
        return Passage(
            "pattern",
            habit.id,
            self._mask(" ".join([self._describer.rule(habit), ", ".join(self._places_of(ends))])),
            terms(" ".join(self._home.entities[entity_id].label for entity_id in ends)),
            terms(*self._places_of(ends, with_aliases=True)),
            with_concepts("", [*concepts, *self._kinds_of(ends)]),
            tuple(sorted(habit.entity_ids)),
        )

    def preference(self, preference: Preference) -> Passage:
        entity, sentence = self._home.entities[preference.entity_id], self._describer.preference(preference)
        return Passage(
            "user_pref",
            f"{preference.user}:{entity.entity_id}",
            self._mask(sentence),
            terms(f"{self._describer.user(preference.user)} {entity.label}"),
            terms(*self._places_of([entity.entity_id], with_aliases=True)),
            with_concepts("", [Concept("cues", "preference"), *kinds_of(entity)]),
            (entity.entity_id,),
            preference.user,
            sentence,
        )

    def remembered(self, key: str, text: str, entity_ids: tuple[str, ...], user_id: str | None) -> Passage:
        """A preference in a user's own words."""
        who = terms(self._describer.user(user_id)) if user_id else ""
        details = with_concepts(who, [Concept("cues", "preference")])
        return Passage(
            "user_pref", key, self._mask(text), terms(text), "", details, entity_ids, user_id, text
        )

    def contexts(self, habits: Sequence[Habit]) -> Iterator[Passage]:
        """For each place and time of day, the devices that habits operate then."""
        operated: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        names: dict[str, str] = {}
        # A context is shown to all who may see its devices, so it must not tell when someone comes home.
        personal = hidden_from(ANYONE, self._home)
        for habit in habits:
            if habit.entity_ids.isdisjoint(personal):
                area = self._home.area_of(habit.action.entity_id)
                zones = self._home.zones_of(area.area_id if area else None)
                otherwise = {area.area_id: area.name} if area else {"": self._wording.say("general.home")}
                places = {zone.zone_id: zone.name for zone in zones} or otherwise
                names |= places
                for place_id, time in product(places, usual_times(habit).keys() & set(DAY_PARTS)):
                    operated[place_id, time][habit.action.entity_id] = None
        for (place_id, time), entity_ids in sorted(operated.items()):
            listed = tuple(entity_ids)[:_MOST_IN_A_CONTEXT]
            sentence = situation(self._describer, names[place_id], time, listed)
            yield Passage(
                "context",
                f"{place_id}:{time}",
                self._mask(sentence),
                terms(f"{names[place_id]} {Concept('times', time).name('en')}"),
                details=with_concepts(
                    terms(*(self._home.entities[key].label for key in listed)), [Concept("cues", "habit")]
                ),
                entity_ids=listed,
                shown=sentence,
            )

    def _kinds_of(self, entity_ids: Iterable[str]) -> list[Concept]:
        return [kind for entity_id in entity_ids for kind in kinds_of(self._home.entities[entity_id])]

    def _places_of(self, entity_ids: Iterable[str], *, with_aliases: bool = False) -> list[str]:
        areas = list(filter(None, map(self._home.area_of, entity_ids)))
        zones = [zone for area in areas for zone in self._home.zones_of(area.area_id)]
        places: list[Area | Zone] = [*areas, *zones]
        names = [(place.name, *place.aliases) for place in places]
        return list(dict.fromkeys(name for each in names for name in (each if with_aliases else each[:1])))


def situation(naming: Naming, place: str, time: str, entity_ids: Sequence[str]) -> str:
    wording = naming.wording
    things = wording.listing([naming.name(entity_id) for entity_id in entity_ids])
    return wording.say("result.context", place=place, time=wording.say(f"times.{time}"), things=things)


def with_concepts(field: str, concepts: Iterable[Concept]) -> str:
    return f"{field}\n{' '.join(dict.fromkeys(concept.term for concept in concepts))}".strip()
