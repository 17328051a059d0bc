"""Puts ids in place of the names in a query."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import TypeVar

from msgspec import structs

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.figures.query import QueryPart, Subject, listed, one_or_many
from copilot_core.home.model import AUTOMATION_DOMAINS, Home, is_called
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.things.finding import find_thing
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Things
from copilot_core.things.names import SpokenNames

T = TypeVar("T")
# By id, what each is called.
Called = Mapping[str, Sequence[str]]


def with_ids(part: T, things: Things) -> T:
    """Of a query, or of any part of one."""
    if isinstance(part, tuple):
        return tuple(with_ids(each, things) for each in part)  # type: ignore[return-value]
    if not isinstance(part, QueryPart):
        return part
    fields = {name: with_ids(value, things) for name, value in structs.asdict(part).items()}
    if isinstance(part, Subject):
        fields |= _named(part, things) | _sets(part, things.home)
        if part.by:
            fields["by"] = _id_of("cause", _causes(things.home), part.by)
    return type(part)(**fields)


def _named(subject: Subject, things: Things) -> dict[str, object]:
    """A name may also be the kind of the only such thing, or that of an entity such as a helper."""
    home, thing_ids, entity_ids = things.home, list[str](), list[str]()
    for name in listed(subject.thing):
        try:
            thing_ids.append(find_thing(things, name).thing_id)
        except UnknownNameError:
            kind = next((key for key, words in _kinds().items() if is_called(name, key, words[0])), "")
            if alike := [thing.thing_id for thing in things.of_kind(kind)]:
                thing_ids.append(_id_of("thing", dict.fromkeys(alike, (name,)), name))
                continue
            spoken = map(SpokenNames(things, home.language).thing, things)
            called = {key: (each.label, *each.aliases) for key, each in home.entities.items()}
            entity_ids.append(_id_of("thing", called, name, spoken))
    entity = one_or_many([*listed(subject.entity), *entity_ids])
    return {"thing": one_or_many(thing_ids), "entity": entity}


def _sets(subject: Subject, home: Home) -> dict[str, object]:
    zones = {key: (zone.name, *zone.aliases) for key, zone in home.zones.items()}
    called: dict[str, Called] = {
        "area": {key: (area.name, *area.aliases) for key, area in home.areas.items()},
        "floor": {key: names for key, names in zones.items() if home.zones[key].kind == "floor"},
        "zone": zones,
        "kind": _kinds(),
        "label": {key: (label.name,) for key, label in home.labels.items()},
    }
    return {
        field: one_or_many(map(partial(_id_of, field, known), listed(getattr(subject, field))))
        for field, known in called.items()
    }


@cache
def _kinds() -> Called:
    """The usual word comes first."""
    words = [read_data(language)["thing_kinds"] for language in LANGUAGES]
    return {key: [word for each in words for word in each.get(key, key).split(", ")] for key in kinds()}


def _causes(home: Home) -> Called:
    doers = (each for each in home.entities.values() if each.domain in ("person", *AUTOMATION_DOMAINS))
    return {"hand": ("hand",), "automation": ("automation",), **{e.entity_id: (e.label,) for e in doers}}


def _id_of(kind: str, called: Called, wanted: str, others: Iterable[str] = ()) -> str:
    """`others` are more names for the error to offer."""
    if wanted in called:
        return wanted
    found = [key for key, names in called.items() if is_called(wanted, *names)]
    if len(found) > 1:
        raise InvalidRequestError(
            f"Several are called {wanted!r}. Give one of their ids: {', '.join(found[:10])}."
        )
    if not (found := found or [key for key in called if is_called(wanted, key)]):
        known = {name.casefold(): name for name in (*others, *(names[0] for names in called.values()))}
        raise UnknownNameError(kind, wanted, known.values())
    return found[0]
