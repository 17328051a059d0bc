"""Tells apart what would have the same name, by adding no more than it takes."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from copilot_core.language.wording import capitalised
from copilot_core.things.model import Things
from copilot_core.things.spoken.grammar import NameGrammar, SpokenName
from copilot_core.things.spoken.thing_names import Called, ThingNamer
from copilot_core.things.spoken.word_sets import folded


class Namesakes:
    def __init__(self, things: Things, language: str) -> None:
        self._home, self._namer, self._grammar = (
            things.home,
            ThingNamer(things, language),
            NameGrammar(language),
        )

    def told_apart(self, called: Mapping[str, Called]) -> dict[str, SpokenName]:
        """Those that differ in nothing keep one name."""
        names = {key: each.name for key, each in called.items()}
        steps: tuple[Callable[[SpokenName, Called], SpokenName], ...]
        steps = (
            self._with_room,
            self._with_floor,
            self._with_number,
            self._with_kind,
            self._with_maker,
            _raw,
        )
        for step in steps:
            groups = same_names(names)
            for keys in groups:
                lowest = min(called[key].rank for key in keys)
                first = [key for key in keys if called[key].rank == lowest]
                staying = first if len(first) == 1 else []
                changed = {
                    key: names[key] if key in staying else step(names[key], called[key]) for key in keys
                }
                if len({name_key(name.text) for name in changed.values()}) > 1:
                    names |= changed
            if not groups:
                break
        return names

    def _with_room(self, name: SpokenName, called: Called) -> SpokenName:
        return self._namer.in_area(name, called.area_id)

    def _with_floor(self, name: SpokenName, called: Called) -> SpokenName:
        floors = [zone for zone in self._home.zones_of(called.area_id) if zone.kind == "floor"]
        return self._namer.in_place(name, floors[0].name) if floors else name

    def _with_number(self, name: SpokenName, called: Called) -> SpokenName:
        if not called.number:
            return name
        text = f"{name.text} {called.number}"
        return name._replace(text=text) if " " in name.text else SpokenName(capitalised(text), "proper")

    def _with_kind(self, name: SpokenName, called: Called) -> SpokenName:
        if not called.kind or folded(called.kind) in folded(name.text):
            return name
        return self._marked(name, called.kind)

    def _with_maker(self, name: SpokenName, called: Called) -> SpokenName:
        return self._marked(name, called.maker) if called.maker and called.maker not in name.text else name

    def _marked(self, name: SpokenName, mark: str) -> SpokenName:
        return self._grammar.joined("marked", name=name, mark=SpokenName(mark, "proper"))


def _raw(name: SpokenName, called: Called) -> SpokenName:
    return name if name_key(called.raw) == name_key(name.text) else SpokenName(called.raw, "quoted")


def name_key(text: str) -> str:
    """The same for names that sound the same."""
    return folded(text) or text


def same_names(names: Mapping[str, SpokenName]) -> list[list[str]]:
    groups: dict[str, list[str]] = defaultdict(list)
    for key, name in names.items():
        groups[name_key(name.text)].append(key)
    return [keys for keys in groups.values() if len(keys) > 1]
