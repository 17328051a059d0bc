"""Finds the thing that a request names."""

from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.model import is_called
from copilot_core.language.wording import LANGUAGES
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing, Things
from copilot_core.things.names import SpokenNames


def find_thing(things: Things, wanted: str) -> Thing:
    """By its id, one of its entities, or its name. The heating and the like exist even with no source."""
    if thing := things.all.get(wanted) or things.of_entity(wanted):
        return thing
    names = [SpokenNames(things, language) for language in LANGUAGES]
    called = {key: [each.thing(thing) for each in names] for key, thing in things.all.items()}
    found = [
        key
        for key, thing in things.all.items()
        if is_called(wanted, *called[key], *(p.name for p in thing.parts))
    ]
    if len(found) > 1:
        raise InvalidRequestError(
            f"Several things are called {wanted!r}. Give one of their ids: {', '.join(found[:10])}."
        )
    if found:
        return things.all[found[0]]
    if wanted in kinds() and kinds()[wanted].group == "single":
        return Thing(wanted, wanted, "home")
    raise UnknownNameError("thing", wanted, [*things.all, *(each[0] for each in called.values())])
