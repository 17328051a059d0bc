"""Takes what a user says of a thing."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct, field, structs

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.inputs import EntityId, Name, Request, trimmed
from copilot_core.language.words import slug
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services
from copilot_core.things.finding import find_thing
from copilot_core.things.kinds import Kind, kinds
from copilot_core.things.model import ONE_SOURCE_ASPECTS, Correction, Thing
from copilot_core.things.recognition.recognising import Recognition
from copilot_core.things.recognition.sources import source_as_given
from copilot_core.things.store import ThingStore

_Entities = Annotated[tuple[EntityId, ...], Meta(max_length=50)]


class SetThing(Request):
    # Or one of its entities, or its name.
    thing_id: Name
    kind: Name | None = None
    name: Annotated[str, trimmed(100)] | None = None
    # By aspect. An empty list says that it has none.
    sources: Annotated[dict[Name, _Entities], Meta(max_length=50)] = field(default_factory=dict)
    # It is no such thing.
    dismissed: bool | None = None
    # The devices of these entities are no part of it.
    detach: _Entities = ()
    # First takes back all that was said of it.
    reset: bool = False


class SavedThing(Struct):
    # It is another if the thing has now become a part of one that we knew.
    id: str | None


def set_thing(services: Services, request: SetThing) -> SavedThing:
    """Corrects a thing. What the request leaves out stays as it is."""
    if request == SetThing(request.thing_id):
        raise InvalidRequestError("Say what to change: kind, name, sources, dismissed, detach or reset.")
    if request.dismissed and request.kind:
        raise InvalidRequestError("Give either a kind or dismissed, not both.")
    store, request = services[ThingStore], structs.replace(request, kind=request.kind and slug(request.kind))
    with services.storage.write():
        thing = find_thing(store.things, request.thing_id)
        before = {} if request.reset else store.corrections()
        for key, said in _corrections(thing, request, before).items():
            store.correct(key, said)
        if request.sources:
            _set_sources(store, thing, request.sources)
        refresh(services)
        now = _as_it_is_now(store.things.all, thing, request.detach)
    return SavedThing(now.thing_id if now else None)


def _corrections(thing: Thing, request: SetThing, before: Mapping[str, Correction]) -> dict[str, Correction]:
    if request.kind:
        _check_kind(thing, request.kind)
    if strangers := sorted(set(request.detach) - set(thing.entity_ids)):
        raise InvalidRequestError(f"detach: {strangers[0]} is no part of this thing.")
    leaving = {part.part_id for part in thing.parts if not set(request.detach).isdisjoint(part.entity_ids)}
    if leaving and len(leaving) == len(thing.parts):
        raise InvalidRequestError(
            "detach: nothing would be left of it. Use dismissed if it is no such thing."
        )
    gone = {key for part in thing.parts if part.part_id in leaving for key in part.entity_ids}
    keys = [part.part_id for part in thing.parts] or [thing.thing_id]
    lead, *others = (key for key in keys if key not in leaving)
    said = reduce(Correction.over, (before.get(key, Correction()) for key in (lead, *keys)))
    is_dismissed = said.is_dismissed and not request.kind if request.dismissed is None else request.dismissed
    found = dict.fromkeys(leaving, Correction(is_apart=True))
    for key in others:
        # A plug that was said to be the dishwasher goes on being what the dishwasher is.
        part = before.get(key, Correction()).of_the_part
        found[key] = replace(part, kind=part.kind and (request.kind or part.kind))
    found[lead] = replace(
        said,
        kind=None if is_dismissed else request.kind or said.kind,
        name=request.name or said.name,
        sources={aspect: keys for aspect, keys in said.sources.items() if gone.isdisjoint(keys)},
        is_dismissed=is_dismissed,
    )
    return found


def _check_kind(thing: Thing, kind: str) -> None:
    if kinds()[thing.kind].is_whole:
        raise InvalidRequestError(f"kind: that of a {thing.kind} cannot be changed.")
    if kind not in (possible := [key for key, each in kinds().items() if not each.is_whole]):
        raise UnknownNameError("kind", kind, possible)


def _set_sources(store: ThingStore, thing: Thing, sources: Mapping[str, tuple[str, ...]]) -> None:
    """After its kind, which says what aspects there are."""
    recognition, corrections = store.recognition(), store.corrections()
    thing = _as_it_is_now(recognition.things.all, thing) or thing
    for aspect, entity_ids in sources.items():
        _check_sources(recognition, kinds()[thing.kind], aspect, entity_ids)
    lead = thing.parts[0].part_id if thing.parts else thing.thing_id
    said = corrections.get(lead, Correction())
    given = {aspect: tuple(dict.fromkeys(entity_ids)) for aspect, entity_ids in sources.items()}
    store.correct(lead, replace(said, sources={**said.sources, **given}))


def _check_sources(recognition: Recognition, kind: Kind, aspect: str, entity_ids: tuple[str, ...]) -> None:
    if aspect not in kind.aspects:
        raise UnknownNameError("aspect", aspect, kind.aspects)
    if len(entity_ids) > 1 and aspect in ONE_SOURCE_ASPECTS:
        raise InvalidRequestError(f"sources.{aspect}: it can have only one.")
    for entity_id in entity_ids:
        if not (clue := recognition.clues.get(entity_id)):
            raise UnknownNameError("entity", entity_id, recognition.clues)
        if not clue.has_history:
            raise InvalidRequestError(
                f"sources.{aspect}: {entity_id} is diagnostic, so its states are not kept."
            )
        if not source_as_given(kind, aspect, clue):
            raise InvalidRequestError(f"sources.{aspect}: {entity_id} measures something else.")


def _as_it_is_now(things: Mapping[str, Thing], before: Thing, left: tuple[str, ...] = ()) -> Thing | None:
    staying = next((part.part_id for part in before.parts if set(left).isdisjoint(part.entity_ids)), None)
    holders = (thing for thing in things.values() if any(part.part_id == staying for part in thing.parts))
    return next(holders, things.get(before.thing_id))
