"""Tells who did something from whose thing it is: "did Emma turn off Leo's lamp?"."""

from dataclasses import replace

from msgspec import structs

from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.finding import Finder
from copilot_core.parsing.subjects.matching import Match
from copilot_core.parsing.subjects.parts import Part
from copilot_core.parsing.subjects.people import is_at_home
from copilot_core.parsing.subjects.said import Said
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.parsing.words import at, shown

# Of anything else, Home Assistant cannot know who changed it.
_OPERATED = frozenset(
    {"light", "switch", "fan", "climate", "cover", "lock", "media_player", "vacuum", "valve"}
)
_OPERATED |= {
    "alarm_control_panel",
    "water_heater",
    "humidifier",
    "scene",
    "script",
    "automation",
    "input_boolean",
}
_OPERATED |= {"select", "input_select", "number", "input_number", "button", "input_button", "lawn_mower"}


def with_its_doer(said: Said, wish: Wish, mention: Mention, setting: Setting) -> Meant:
    def find(own: Said) -> Meant:
        return Finder(own, wish, mention, setting).meant()

    def with_more(*parts: Part) -> Said:
        return replace(said, names=tuple((*name, *parts) for name in said.names or [()]), doer=())

    doers = [part for part in said.parts if _is_a_doer(part, said)]
    by: str | None = said.sense.by
    if said.doer and not (wish.says_change and (by := _called(said.doer, setting) or by)):
        # "Die Lampe von Emma"
        return _by(find(with_more(*said.doer)), by, mention)
    if doers:
        people = doers[0].people
        rest = tuple(filter(None, (tuple(part for part in name if part not in doers) for name in said.names)))
        if (
            Match([part for name in rest for part in name], setting).is_only_place
            and wish.is_of_presence
            and not mention.quantity
        ):
            # We know who is at home, but not who is in a room.
            raise Doubt("cannot_tell", (shown(doers[0].words),))
        if left.missing and is_at_home(wish) is not None and not any(part.is_of_a_home for part in left.parts):
            # It may be a place: "when did Kim leave work?".
            raise Doubt("unclear", tuple(shown(part.words) for part in left.missing))
        if wish.says_change and len(people) == 1 and len(doers) == 1 and said.sense.owner != "they":
            meant = find(replace(said, names=rest))
            if _is_operated(meant):
                return _by(meant, people[0].key, mention)
            raise Doubt("cannot_tell", (shown(doers[0].words),))
        try:
            return _by(find(said), by, mention)
        except Doubt as doubt:
            if doubt.reason == "which":
                raise
            meant = find(replace(said, names=rest))
            # "Did Kim leave the light on?" asks for no more than whether it is on.
            if any(each.state == "away" for each in wish.maybe) and meant.says_state:
                return meant
            raise Doubt("cannot_tell", (shown(doers[0].words),)) from None
    try:
        meant = find(said)
    except Doubt as doubt:
        options = tuple(replace(each, meant=_by(each.meant, by, mention)) for each in doubt.options)
        raise Doubt(doubt.reason, doubt.words, options, doubt.count) from None
    if (
        not by
        and said.sense.people == "me"
        and wish.says_change
        and _is_operated(meant)
        and not mention.is_condition
    ):
        by = me.key if (me := setting.names.asker) else None
    return _by(meant, by, mention)


def _is_a_doer(part: Part, said: Said) -> bool:
    if not part.people or (word := part.words[0]).is_name:
        return False
    following = at(said.words, said.words.index(word) + 1)
    is_possessive = word.text != part.token.stem and word.text.endswith("s")
    is_possessive |= following.text == "s"
    return not is_possessive and word.place not in said.name_places


def _called(parts: tuple[Part, ...], setting: Setting) -> str | None:
    """The id of the person or the automation."""
    if len(people := parts[0].people) == 1:
        return people[0].key
    match = Match(parts, setting)
    found = [item for item in match.items if item.domain in AUTOMATION_DOMAINS]
    found = [item for item in found if match.names_whole(item)] or found
    is_any = all("automation" in part.kinds for part in parts)
    return "automation" if is_any else found[0].key if len(found) == 1 else None


def _is_operated(meant: Meant) -> bool:
    is_derived = meant.subject.aspect in ("heating", "cooling", "battery_change") or meant.has_runs
    return not is_derived and all(domain_of(key) in _OPERATED for key in meant.entity_ids)


def _by(meant: Meant, by: str | None, mention: Mention) -> Meant:
    is_the_same = mention.like and not meant.subject.by and meant.kind == mention.like.kind
    by = by or (mention.like.subject.by if mention.like and is_the_same else None)
    return replace(meant, subject=structs.replace(meant.subject, by=by), says_change=True) if by else meant
