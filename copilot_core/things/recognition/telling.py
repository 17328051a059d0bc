"""Tells the kind of a device."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from copilot_core.things.kinds import EntityRule, Kind, health_aspects, kinds
from copilot_core.things.model import Ground
from copilot_core.things.recognition.clues import Gadget, read_name
from copilot_core.things.recognition.sources import find_sources
from copilot_core.things.words import NameWord, keys_of, product_words

_RELAY = EntityRule(domain=frozenset({"switch"}))
_METER = EntityRule(classes=frozenset({"power", "energy"}))
_LIKE = "like:"


def tell_kind(gadget: Gadget, listed_name: str = "") -> None:
    """`listed_name` is what the Energy dashboard calls it."""
    gadget.kind, gadget.guess = kinds()["device"], None
    settled = next((kind for kind in _with("settled_by") if gadget.has(kind.settled_by)), None)
    suggested = settled or next((k for k in _with("suggests") if gadget.has(k.suggests)), gadget.kind)
    for ground, kind in [] if settled else _named(gadget, listed_name):
        is_better = gadget.device and suggested.is_vague and (ground == "product" or suggested.runs)
        if is_better or _could_be(gadget, kind):
            # A thermostat's entity says more than its name.
            is_plain_to_see = kind is suggested and kind.group == "climate"
            gadget.kind, gadget.ground = kind, "entity" if is_plain_to_see else ground
            return
    gadget.kind, gadget.ground = suggested, "entity"
    if suggested.key in ("plug", "appliance"):
        gadget.guess = _guess(gadget)


def plain_kind(parts: Sequence[Gadget]) -> Kind:
    """For what is not what it was taken for."""
    plain = (key for key, rule in (("plug", _METER), ("switch", _RELAY)) if any(p.has([rule]) for p in parts))
    return kinds()[next(plain, "device")]


def kinds_named(found: Sequence[NameWord]) -> list[Kind]:
    """The last comes first, as a heat pump dryer is a dryer."""
    keys = list(takewhile(lambda key: key != "without", keys_of(found)))
    named = [kinds()[key] for key in reversed(keys) if key in kinds() and kinds()[key].by_name]
    return sorted(named, key=lambda kind: not kind.prevails)


@cache
def _with(rules: str) -> list[Kind]:
    return [kind for kind in kinds().values() if getattr(kind, rules)]


def _named(gadget: Gadget, listed_name: str) -> Iterator[tuple[Ground, Kind]]:
    device, is_plug = gadget.device, gadget.has([_RELAY]) and gadget.has([_METER])
    products = kinds_named(product_words(" ".join(word.text for word in gadget.words)))
    # An Apple TV is no TV.
    named = [kind for kind in kinds_named(gadget.words) if all(p.joins != kind.key for p in products)]
    aliases = (alias for clue in gadget.clues if clue.is_main for alias in clue.entity.aliases)
    yield from (("dashboard", kind) for kind in kinds_named(read_name(listed_name)))
    yield from (("product", kind) for kind in products if kind.prevails and not gadget.device)
    yield from (("name", kind) for kind in named)
    yield from (("product", kind) for kind in products)
    yield from (("name", kind) for alias in aliases for kind in kinds_named(read_name(alias)))
    if device and gadget.name == device.name:
        made_as = f"{device.manufacturer or ''} {device.model or ''}"
        by_model = [] if is_plug else kinds_named(read_name(device.model or ""))
        products = kinds_named(product_words(made_as))
        yield from (("product", kind) for kind in by_model if all(p.joins != kind.key for p in products))
        yield from (("product", kind) for kind in products)
        # Where the name is only a model number, nobody has renamed the device, and its ids still hold.
        if device.name == device.model and not is_plug:
            yield from (("name", kind) for kind in _named_in_ids(gadget))


def _could_be(gadget: Gadget, kind: Kind) -> bool:
    """A leak sensor by the washing machine has nothing that a washing machine has."""
    before, gadget.kind = gadget.kind, kind
    aspects = (rules for aspect, rules in kind.aspects.items() if aspect not in health_aspects())
    is_possible = any(find_sources(rules, gadget.clues) for rules in aspects) or gadget.has(kind.shown_by)
    gadget.kind = before
    return is_possible


def _guess(gadget: Gadget) -> str | None:
    """From how its power behaves, or from ids, which often outlive what a plug was used for."""
    alike = [tag.removeprefix(_LIKE) for clue in gadget.clues for tag in clue.seen if tag.startswith(_LIKE)]
    return next(iter(alike or [kind.key for kind in _named_in_ids(gadget) if kind.key != "lamp"]), None)


def _named_in_ids(gadget: Gadget) -> list[Kind]:
    """What most of its entities' ids say."""
    first, *others = (kinds_named(read_name(clue.entity_id.partition(".")[2])) for clue in gadget.clues)
    return [kind for kind in first if sum(kind in named for named in others) >= len(others) / 2]
