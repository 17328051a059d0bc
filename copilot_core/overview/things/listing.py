"""The things, as a list."""

from collections import Counter
from typing import get_args

from msgspec import Struct

from copilot_core.errors import UnknownNameError
from copilot_core.home.reader import Readers
from copilot_core.inputs import Limit, Name, Offset, Text
from copilot_core.language.wording import LANGUAGES, Locale
from copilot_core.language.words import fold, words
from copilot_core.overview.things.categories import ThingCategory, category_of
from copilot_core.overview.things.presenting import ShownThing, ThingPresenter
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.things.words import kind_name


class ListThings(Locale):
    kind: Name | None = None
    category: ThingCategory | None = None
    area_id: Name | None = None
    text: Text = ""
    # Only those about which there is a question.
    unsure: bool = False
    limit: Limit = 20
    offset: Offset = 0


class ThingList(Struct):
    things: list[ShownThing]
    total: int
    # Of those that pass the other filters.
    counts: dict[ThingCategory, int]


def list_things(readers: Readers, wanted: ListThings) -> ThingList:
    """The things that pass the filters, by category and name, with their sources and present values."""
    presenter, categories = ThingPresenter(readers, wanted), get_args(ThingCategory)
    things = [thing for thing in presenter.things.all.values() if thing.guess or not wanted.unsure]
    if wanted.kind:
        if wanted.kind not in kinds():
            raise UnknownNameError("kind", wanted.kind, kinds())
        things = [thing for thing in things if thing.kind == wanted.kind]
    if wanted.area_id:
        area = readers.home.find_area(wanted.area_id)
        things = [thing for thing in things if thing.area_id == area.area_id]
    if sought := words(wanted.text):
        things = [thing for thing in things if all(map(_searched(presenter, thing).__contains__, sought))]
    counts = Counter(category_of(thing.kind) for thing in things)
    things = [thing for thing in things if wanted.category in (None, category_of(thing.kind))]
    things.sort(
        key=lambda thing: (
            categories.index(category_of(thing.kind)),
            kinds()[thing.kind].group != "single",
            fold(presenter.name(thing)),
            thing.thing_id,
        )
    )
    page = list(map(presenter.thing, things[wanted.offset :][: wanted.limit]))
    return ThingList(page, len(things), {category: counts[category] for category in categories})


def _searched(presenter: ThingPresenter, thing: Thing) -> str:
    names = [presenter.name(thing), presenter.area_name(thing) or "", *(part.name for part in thing.parts)]
    kind = (kind_name(thing.kind, language) for language in LANGUAGES)
    return fold(" ".join([*names, *kind, *thing.entity_ids]))
