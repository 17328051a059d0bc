"""What a thing can be corrected to."""

from msgspec import Struct

from copilot_core.errors import UnknownNameError
from copilot_core.home.model import Entity, Home
from copilot_core.home.reader import Readers
from copilot_core.inputs import Name
from copilot_core.language.wording import Locale
from copilot_core.language.words import fold
from copilot_core.overview.things.categories import ThingCategory, category_of
from copilot_core.overview.things.presenting import NamedKey, ThingPresenter
from copilot_core.things.finding import find_thing
from copilot_core.things.kinds import kinds, rule_book
from copilot_core.things.model import ONE_SOURCE_ASPECTS, Thing
from copilot_core.things.recognition.clues import Clue, Gadget
from copilot_core.things.recognition.sources import source_as_given


class AskThingChoices(Locale):
    thing_id: Name
    # The aspect for which entities are wanted.
    aspect: Name | None = None


class KindChoice(NamedKey):
    category: ThingCategory


class AspectChoice(NamedKey):
    # Whether it can have several sources.
    several: bool


class SourceChoice(Struct):
    entity_id: str
    name: str
    area: str | None


class ThingChoices(Struct):
    kinds: list[KindChoice]
    aspects: list[AspectChoice]
    entities: list[SourceChoice]


def thing_choices(readers: Readers, wanted: AskThingChoices) -> ThingChoices:
    """The kinds and aspects that a thing can be given, and the entities that fit an aspect."""
    presenter, home = ThingPresenter(readers, wanted), readers.home
    thing = find_thing(presenter.things, wanted.thing_id)
    own = kinds()[thing.kind]
    if wanted.aspect and wanted.aspect not in own.aspects:
        raise UnknownNameError("aspect", wanted.aspect, own.aspects)
    others = [] if own.is_whole else [key for key, kind in kinds().items() if not kind.is_whole]
    others.sort(key=lambda key: fold(presenter.kind_name(key)))
    return ThingChoices(
        [KindChoice(key, presenter.kind_name(key), category_of(key)) for key in others],
        [
            AspectChoice(key, presenter.aspect_name(thing.kind, key), key not in ONE_SOURCE_ASPECTS)
            for key in own.aspects
        ],
        [
            SourceChoice(
                each.entity_id, each.label, area.name if (area := home.area_of(each.entity_id)) else None
            )
            for each in (_fitting(home, thing, wanted.aspect) if wanted.aspect else ())
        ],
    )


def _fitting(home: Home, thing: Thing, aspect: str) -> list[Entity]:
    kind, fits, found = kinds()[thing.kind], dict[object, bool](), []
    for entity in home.entities.values():
        clue = Clue(entity, Gadget(entity.label, None), frozenset())
        if (sort := (clue.domain, clue.entity_class, clue.unit)) not in fits:
            fits[sort] = source_as_given(kind, aspect, clue) is not None
        if fits[sort] and clue.has_history:
            found.append(entity)
    chosen, own = {source.entity_id for source in thing.sources(aspect)}, set(thing.entity_ids)
    usual = {each for rule in kind.aspects[aspect] for each in rule_book().rules[rule].classes}
    return sorted(
        found,
        key=lambda entity: (
            entity.entity_id not in chosen,
            entity.entity_id not in own,
            entity.device_class not in usual,
            not thing.area_id or entity.area_id != thing.area_id,
            fold(entity.label),
            entity.entity_id,
        ),
    )
