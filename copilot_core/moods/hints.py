"""Which moods a thing probably serves, going by its name, kind and room, before anything is learned."""

from collections.abc import Iterator
from typing import NamedTuple

from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import Entity
from copilot_core.language.tokens import concept_keys
from copilot_core.things.model import Things
from copilot_core.things.notable import main_entity, only_reports
from copilot_core.things.words import kind_name

_NAMED_CONFIDENCE = 0.85
_LIGHTS = "light outlet"


class _Hint(NamedTuple):
    mood: str
    confidence: float
    # Concepts of the lexicon: one of `things` must apply, and one of `settings` if there are any.
    things: str
    settings: str = ""


_HINTS = (
    _Hint("relax", 0.7, "tv projector fireplace"),
    _Hint("relax", 0.65, "speaker media_player", "living_room terrace balcony"),
    _Hint("relax", 0.65, _LIGHTS, "sofa reading floor strip"),
    _Hint("relax", 0.6, "light", "living_room"),
    _Hint("relax", 0.5, "blind curtain", "living_room"),
    _Hint("focus", 0.7, "computer monitor"),
    _Hint("focus", 0.7, _LIGHTS, "desk"),
    _Hint("focus", 0.6, "light", "office"),
    _Hint("active", 0.65, "oven stove hood microwave kettle coffee vacuum washer dryer dishwasher"),
    _Hint("active", 0.6, "light", "kitchen laundry workshop gym"),
    _Hint("sleep", 0.7, _LIGHTS, "bed bedside"),
    _Hint("sleep", 0.6, "light blind curtain cover", "bedroom nursery"),
    _Hint("away", 0.7, "alarm"),
    _Hint("away", 0.6, "lock"),
    _Hint("away", 0.5, "camera"),
)
_SETTINGS = frozenset(word for hint in _HINTS for word in hint.settings.split())
ONLY_MEASURES = frozenset({"sensor", "binary_sensor", "update", "device_tracker", "person"})


def hinted_moods(things: Things, entity: Entity) -> Iterator[tuple[str, float, str]]:
    """Each mood with its confidence, and what speaks for it."""
    if entity.category:
        return
    home, thing = things.home, things.of_entity(entity.entity_id)
    # A sensor matters only by its labels, unless it is all that a thing has.
    if entity.domain in ONLY_MEASURES and not (thing and only_reports(thing)):
        thing = None
    is_main = thing is not None and main_entity(thing) == entity.entity_id
    names = " ".join([entity.label, *entity.aliases, thing.name or "" if thing and is_main else ""])
    labels = " ".join(home.labels[key].name for key in entity.labels if key in home.labels)
    for mood in concept_keys(labels, "moods"):
        yield mood, _NAMED_CONFIDENCE, "label"
    if entity.domain in ONLY_MEASURES and not is_main:
        return
    for mood in concept_keys(names, "moods"):
        yield mood, _NAMED_CONFIDENCE, "name"
    if entity.domain in ("automation", "script"):
        return
    concepts = {kind.key for kind in kinds_of(entity)} | concept_keys(names, "places")
    # A name does not say what it is if the user has, or if it is only a part, such as a washer's child lock.
    if not thing or (thing.ground != "user" and (is_main or not thing.sources("running"))):
        concepts |= concept_keys(names, "kinds", "things")
    if thing and is_main:
        concepts |= concept_keys(kind_name(thing.kind, "en"), "kinds", "things") - {"outlet"}
        concepts |= concept_keys(names, "things") & _SETTINGS
    area = home.area_of(entity.entity_id)
    concepts |= concept_keys(area.name, "places") if area else set()
    for hint in _HINTS:
        if concepts & set(hint.things.split()) and (
            not hint.settings or concepts & set(hint.settings.split())
        ):
            yield hint.mood, hint.confidence, "kind_and_room" if hint.settings else "kind"
