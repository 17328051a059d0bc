"""A thing in the asker's language: what it is, why, and how it is now."""

from msgspec import Struct

from copilot_core.history.states import State
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Locale
from copilot_core.overview.things.categories import ThingCategory, category_of
from copilot_core.overview.things.grounds import (
    SourceGround,
    guess_reason,
    kind_ground,
    kind_reason,
    source_ground,
)
from copilot_core.things.aspects import current, is_on_or_off, unit_of
from copilot_core.things.energy import EnergyFigures
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Ground, Source, Thing
from copilot_core.things.naming import Naming
from copilot_core.things.reader import ThingReader
from copilot_core.things.words import kind_name

_FULL_BRIGHTNESS = 255
_FIRST_ASPECTS = ("running", "heating", "cooling")
_GIST = ("running", "temperature", "humidity", "level", "power", "door", "occupied", "position", "home")


class NamedKey(Struct):
    key: str
    name: str


class ShownSource(Struct):
    entity_id: str
    name: str
    attribute: str | None
    ground: SourceGround
    reason: str


class ShownAspect(Struct):
    aspect: str
    name: str
    # `on` or `off`, a number in `unit`, or a state.
    value: float | str | None
    unit: str | None
    text: str | None
    sources: list[ShownSource]


class ShownPart(Struct):
    name: str
    device_id: str | None
    entity_ids: list[str]


class ThingGuess(Struct):
    kind: str
    question: str
    reason: str


class ShownThing(Struct):
    id: str
    name: str
    kind: str
    kind_name: str
    category: ThingCategory
    area_id: str | None
    area: str | None
    # How it is, in a few words.
    gist: list[str]
    ground: Ground
    reason: str
    guess: ThingGuess | None
    corrected: bool
    dismissed: bool
    parts: list[ShownPart]
    aspects: list[ShownAspect]
    # Only for those who see everything, as it tells of hidden entities.
    lacks: list[NamedKey] | None


class ThingPresenter:
    def __init__(self, readers: Readers, locale: Locale) -> None:
        self._readers, self._home, self.things = readers, readers.home, readers[ThingReader].things
        self._naming = Naming(self.things, locale.language)
        self._wording = self._naming.wording
        self.say = self._wording.say
        self.name = self._naming.spoken.thing

    def kind_name(self, kind: str) -> str:
        name = kind_name(kind, self._wording.language)
        return name[0].upper() + name[1:]

    def aspect_name(self, kind: str, aspect: str) -> str:
        name = self._wording.first("aspect_names", f"{kind}.{aspect}", aspect)
        return str(name or aspect.replace("_", " ").capitalize())

    def area_name(self, thing: Thing) -> str | None:
        return self._home.areas[thing.area_id].name if thing.area_id else None

    def thing(self, thing: Thing) -> ShownThing:
        lacks = [NamedKey(key, self.aspect_name(thing.kind, key)) for key in sorted(thing.lacks)]
        order = list(dict.fromkeys([*_FIRST_ASPECTS, *kinds()[thing.kind].aspects, *thing.aspects]))
        aspects = [self._aspect(thing, aspect) for aspect in order if thing.sources(aspect)]
        return ShownThing(
            id=thing.thing_id,
            name=self.name(thing),
            kind=thing.kind,
            kind_name=self.kind_name(thing.kind),
            category=category_of(thing.kind),
            area_id=thing.area_id,
            area=self.area_name(thing),
            gist=self._gist(thing, aspects),
            ground=kind_ground(self._home, thing),
            reason=self.say(f"kind_reasons.{kind_reason(self._home, thing)}"),
            guess=self._guess(thing),
            corrected=thing.is_corrected,
            dismissed=thing.is_dismissed,
            parts=[ShownPart(part.name, part.device_id, list(part.entity_ids)) for part in thing.parts],
            aspects=aspects,
            lacks=lacks if self._home.scope.sees_everything else None,
        )

    def _gist(self, thing: Thing, aspects: list[ShownAspect]) -> list[str]:
        if thing.kind == "electricity":
            power = EnergyFigures(self._readers, []).power_now()
            return [] if power.value is None else [self._text(thing, "power", round(power.value), power.unit)]
        texts = {each.aspect: each.text for each in aspects if each.text}
        is_offline = any(each.aspect == "online" and each.value == "off" for each in aspects)
        return [
            texts[key]
            for key in (("online",) if is_offline or thing.kind == "internet" else _GIST)
            if key in texts
        ][:2]

    def _guess(self, thing: Thing) -> ThingGuess | None:
        if not thing.guess:
            return None
        say, one = self.say, self._wording.first("guessed_kinds", thing.guess)
        question = say(
            "thing_questions.usual" if one else "thing_questions.bare",
            kind=one or self.kind_name(thing.guess),
        )
        return ThingGuess(thing.guess, question, say(f"kind_reasons.{guess_reason(thing)}"))

    def _aspect(self, thing: Thing, aspect: str) -> ShownAspect:
        sources, value = thing.sources(aspect), current(self._readers, thing, aspect)
        unit = None if is_on_or_off(thing, aspect) else unit_of(self._home, sources[0])
        if sources[0].attribute == "brightness" and isinstance(value, float):
            value, unit = float(round(100 * value / _FULL_BRIGHTNESS)), "%"
        return ShownAspect(
            aspect,
            self.aspect_name(thing.kind, aspect),
            round(value, 6) if isinstance(value, float) else value,
            unit,
            None if value is None else self._text(thing, aspect, value, unit),
            [self._source(thing, aspect, source) for source in sources],
        )

    def _text(self, thing: Thing, aspect: str, value: State, unit: str | None) -> str:
        if not isinstance(value, str):
            digits = 4 if aspect == "price" else 2 if abs(value) < 10 or aspect == "cost" else 1
            return f"{self._wording.number(round(value, digits) + 0)} {unit or ''}".strip()
        source, category = thing.sources(aspect)[0], category_of(thing.kind)
        if is_on_or_off(thing, aspect):
            keys = (f"{category}.{aspect}.{value}", f"{aspect}.{value}", value)
            return str(self._wording.first("aspect_states", *keys))
        return value if source.attribute else self._naming.state(source.entity_id, value)

    def _source(self, thing: Thing, aspect: str, source: Source) -> ShownSource:
        ground, name = (
            source_ground(self._home, thing, aspect, source),
            self._home.entities[source.entity_id].label,
        )
        reason = self.say(f"source_reasons.{ground}")
        return ShownSource(source.entity_id, name, source.attribute, ground, reason)
