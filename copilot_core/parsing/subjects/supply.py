"""What the house as a whole uses, makes and pays: electricity, gas and water."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.figures.query import Bounds, Subject
from copilot_core.language.lexicon import lexicon
from copilot_core.parsing.items import name_tokens
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects.entities import reading_test
from copilot_core.parsing.subjects.parts import NamePart
from copilot_core.parsing.subjects.said import read
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.parsing.words import Word
from copilot_core.things.model import Thing
from copilot_core.things.words import keys_of, name_words

SUPPLIES = ("electricity", "gas", "water")
_ELECTRIC = frozenset({"electricity", "energy", "power"})
_SHORTEST_WORD = 3
_WHOLES = ("energy", "water")
# By aspect, the sources of which it needs one. Of several that are said, the first counts.
_READ_FROM = {
    "price": ("price",),
    "self_sufficiency": ("solar",),
    "solar_self_use": ("solar",),
    "solar_share": ("solar",),
    "base_load": ("power", "use", "import", "grid_power"),
    "untracked": ("use", "import"),
    "export": ("export", "grid_power"),
    "import": ("import", "grid_power"),
    "solar": ("solar", "solar_power"),
    "use": ("use", "import", "power", "grid_power"),
}
_POWERS = {"use": "power", "solar": "solar_power", "import": "grid_power", "export": "grid_power"}
# The grid's power is below nothing while it is fed.
_WAYS = {"import": Bounds(above=0), "export": Bounds(below=0), "solar": Bounds(above=0)}
_METERS = ("use", "import", "export", "solar", "untracked")
_SAID_AS = {"production": "solar", "self_use": "solar_self_use", "grid": "import"}
_ADD_NOTHING = frozenset({"house", "household", "total", "use", "load", "cost", "string", "filler", "period"})


def supply_keys(part: NamePart) -> set[str]:
    """Empty for a part that names anything else."""
    if part.aspect in _READ_FROM or (part.aspect == "power" and not part.kinds):
        return {part.aspect or ""}
    if not part.words or part.aspect == "reading":
        return set(part.kinds & {*SUPPLIES, *_ELECTRIC})
    found = name_words(" ".join(word.text for word in part.words)) if not part.kinds - {"solar"} else ()
    is_strange = not (part.kinds or part.token.concepts or name_tokens(part.words[0].text)[1:])
    own = found if is_strange else name_words(part.token.stem) or found
    keys = {*part.kinds, *keys_of(own), *part.token.keys_in("things")}
    if is_strange and keys <= set(SUPPLIES) and not _ends_in_a_known_word(part.words[-1].text):
        # The end of a compound says what it is.
        return set()
    keys = {_SAID_AS.get(key, key) for key in keys}
    is_ours = keys & {*SUPPLIES, *_ELECTRIC, *_READ_FROM, *_ADD_NOTHING}
    return is_ours if part.kinds <= {*SUPPLIES, *_ELECTRIC, "solar", "sun"} and "meter" not in keys else set()


def _ends_in_a_known_word(word: str) -> bool:
    return any(word[start:] in lexicon().named for start in range(len(word) - _SHORTEST_WORD + 1))


def of_supplies(
    parts: Sequence[NamePart], wish: Wish, mention: Mention, setting: Setting
) -> list[MeantSeries] | None:
    """None where the words are about something else, and several where they do not say which."""
    if dial := _of_dial(parts, setting):
        return dial
    said = [supply_keys(part) for part in parts]
    keys = set[str]().union(*said)
    is_of_use = wish.consumes or wish.need == "meter" or mention.quantity == "volume"
    if (
        not all(said)
        or not (keys - _ADD_NOTHING or is_of_use)
        or (wish.state and not (is_of_use and wish.state == "running"))
    ):
        return None
    aspect = next((each for each in _READ_FROM if each in keys), "use")
    if aspect == "solar" and wish.consumes:
        aspect = "solar_share" if wish.need == "readings" else "solar_self_use"
    is_electric = bool(keys & _ELECTRIC) or aspect not in ("use", "price", "import")
    named = [key for key in SUPPLIES[1:] if key in keys] or ["electricity"] * (is_electric or aspect != "use")
    if (mention.takes_many or mention.is_by_room) and aspect == "use" and set(named) <= {"electricity"}:
        return None
    is_power = wish.is_momentary or ("power" in keys and wish.need != "meter" and not wish.consumes)
    is_power |= "power" in keys and wish.need in ("readings", "states")
    is_power |= mention.is_peak and aspect == "solar" and wish.need != "meter" and "energy" not in keys
    if (
        wish.is_momentary
        and aspect in _WAYS
        and not wish.bounds
        and (mention.asks_whether or wish.need == "states")
    ):
        # "Are we exporting?"
        wish = replace(wish, bounds=_WAYS[aspect])
    elif is_power and aspect == "export" and (bounds := wish.bounds):
        above, below = (None if each is None else -each for each in (bounds.below, bounds.above))
        wish = replace(wish, bounds=Bounds(above=above, below=below or 0, unit=bounds.unit))
    if wish.is_momentary and not named:
        named = ["electricity"]
    # Nobody counts gas in litres.
    meant = named or SUPPLIES[(mention.quantity == "volume") + (mention.unit in ("L", "gal")) :]
    things = filter(None, map(setting.names.things.get, meant))
    return [found for thing in things if (found := _series(thing, aspect, wish, setting, is_power=is_power))]


def as_one_flow(found: list[MeantSeries], wish: Wish, setting: Setting) -> list[MeantSeries]:
    """What came from solar and the grid together is what the house used. Other flows make no sum."""
    flows = {each.subject.aspect for each in found if each.key == "electricity"}
    if len(flows) < 2:
        return found
    is_use = "import" in flows and flows - {"use", "import"} <= {"solar_self_use", "discharge"}
    house = setting.names.things.get("electricity")
    if house and is_use and (use := _series(house, "use", wish, setting, is_power=False)):
        return [use]
    raise Doubt("one_at_a_time")


def _of_dial(parts: Sequence[NamePart], setting: Setting) -> list[MeantSeries]:
    """What the meter shows for import or export."""
    said, house = (
        [supply_keys(p) for p in parts if p.aspect != "reading"],
        setting.names.things.get("electricity"),
    )
    keys = set[str]().union(*said)
    flow = next((each for each in ("export", "import") if each in keys), None)
    if not (house and flow and all(said)) or len(said) == len(parts) or keys & set(SUPPLIES[1:]):
        return []
    meters = [source.entity_id for source in house.sources(flow)]
    return [MeantSeries(setting.names.items[key], Subject(entity=key), "meter", (key,)) for key in meters]


def _series(thing: Thing, aspect: str, wish: Wish, setting: Setting, *, is_power: bool) -> MeantSeries | None:
    if thing.kind != "electricity" and aspect == "import":
        aspect = "use"
    if thing.kind != "electricity" and aspect not in ("use", "price"):
        return None
    read_from = _READ_FROM[aspect]
    if is_power and thing.kind == "electricity" and aspect in _POWERS:
        aspect = _POWERS[aspect]
        read_from = (aspect, "grid_power") if aspect == "power" else (aspect,)
    if not (sources := next(filter(None, map(thing.sources, read_from)), ())):
        return None
    item, entity_ids = setting.names.items[thing.thing_id], tuple(source.entity_id for source in sources)
    if aspect in _METERS:
        return MeantSeries(item, Subject(thing=thing.thing_id, aspect=aspect), "meter", entity_ids)
    subject = Subject(thing=thing.thing_id, aspect=aspect, **reading_test(wish))
    return MeantSeries(item, subject, "readings", entity_ids, says_state=bool(wish.bounds))


def is_a_share_of_the_house(subject: Subject, following: Sequence[Word], setting: Setting) -> bool:
    """Whether the words after "what share" name no other whole than the one that the engine takes."""
    said = read(following, setting)
    implied = [verb.words[0].place for verb in said.verbs if verb.words and verb.sense.implies in _WHOLES]
    whole: list[NamePart] = []
    for part in sorted((*said.doer, *said.parts), key=lambda part: part.words[0].place):
        end = whole[-1].words[-1].place if whole else min(implied, default=None)
        if end is not None and part.words[0].place > end + 1:
            break
        whole.append(part)
    is_of_solar = any("solar" in supply_keys(part) for part in whole)
    is_a_part = subject.aspect not in ("use", "solar")
    return is_a_part and all(map(supply_keys, whole)) and is_of_solar == (subject.aspect == "export")
