"""Settles which one of several is meant, and asks back where a person would."""

from collections import Counter
from collections.abc import Callable, Sequence

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import MOST_MEMBERS
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import AUTOMATION_DOMAINS, Area
from copilot_core.language.lexicon import Concept, lexicon
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import fold
from copilot_core.parsing.items import VAGUE_KINDS, Item, name_tokens
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Option, Setting
from copilot_core.parsing.subjects.matching import NameMatch, preferring
from copilot_core.parsing.subjects.parts import NamePart
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.series import MeantSeries, alike
from copilot_core.things.names import SpokenNames
from copilot_core.times import EPOCH, HOUR, Micros

_MOST_OPTIONS, _MOST_LOOKED_UP = 10, 40
_AROUND = HOUR // 2


def closest(
    found: Sequence[MeantSeries], match: NameMatch, said: ClauseSaid, mention: Mention
) -> list[MeantSeries]:
    """Those that a person would take the words for. Each test counts among those that are left."""
    setting, spoken = match.setting, {word.text for word in said.words}
    stems = {token.stem for part in match.parts if part.words for token in part.tokens}
    proper = {part.token.stem for part in match.parts if part.words and not (part.kinds or part.is_neutral)}
    # Words with another job still tell two names apart.
    extras = {term for word in said.words for token in name_tokens(word.text) for term in token.terms}
    extras -= match.terms
    titled = frozenset(word.text for word in said.words if word.is_name)
    implied = {verb.sense.implies for verb in said.verbs if verb.sense.implies}
    has_rooms = any(each.item.sort == "room" for each in found)
    has_a_namesake = any(titled in e.item.wordings and e.item.domain not in AUTOMATION_DOMAINS for e in found)
    me = setting.names.asker if said.sense.owner == "me" else None
    near = mention.like.place if mention.like else mention.near
    is_of_a_place, thermostat = not match.naming and match.aspect, Concept("kinds", "climate").name("en")
    is_frost = mention.bounds and mention.bounds.below is not None and mention.bounds.below <= 0
    owner_of = setting.names.owner_of
    are_of_one = len({owner_of(each.item.key) or each.item for each in found}) == 1
    particular = {part.token.stem for part in match.naming if _is_particular(part)}

    def stems_of(item: Item) -> list[set[str]]:
        return [{token.stem for token in name} for name in item.names]

    tests: list[Callable[[Item], object]] = [
        lambda item: titled in item.wordings and item.domain in AUTOMATION_DOMAINS and not has_a_namesake,
        lambda item: item.domain not in AUTOMATION_DOMAINS,
        lambda item: not match.naming and match.places and item.sort == "room",
        lambda item: is_of_a_place == "set_point" and item.domain == "climate",
        lambda item: not match.is_only_place and item.wordings[0] <= spoken and stems in stems_of(item),
        # "The CO2 status" says one word more than the CO2 needs.
        lambda item: (
            stems in stems_of(item) and item.wordings[0] <= spoken and item.wordings[0] & lexicon().fillers
        ),
        # "The kitchen light" is the group that is called Kitchen lights, but "the light" is no group.
        lambda item: (
            match.naming and match.places and item.entity and item.entity.members and stems in stems_of(item)
        ),
        lambda item: not (item.entity and item.entity.members),
        lambda item: (
            item.sort == "outdoors" and ((is_of_a_place and match.places) or match.kinds == {"weather"})
        ),
        lambda item: is_of_a_place and is_frost and item.sort == "outdoors",
        lambda item: is_of_a_place and has_rooms and item.sort in ("room", "outdoors"),
        lambda item: (
            not match.is_only_place and stems in stems_of(item) and match.leaves_nothing_unsaid(item)
        ),
        lambda item: item.thing or not (item.entity and item.entity.is_background),
        lambda item: not item.is_for_pets,
        # Of many covers, one is called the shutter.
        lambda item: particular and any(particular <= own for own in stems_of(item)),
        lambda item: (
            item.sort in match.kinds - VAGUE_KINDS - {"lamp", "door", "window"}
            or item.sort in implied
            or (item.only_cools and "air_conditioner" in match.kinds)
        ),
        lambda item: item.kinds & match.kinds - VAGUE_KINDS - {"temperature", "humidity"},
        lambda item: me and me.names[0] and me.names[0][0].stem in item.terms,
        lambda item: (
            (match.kinds or match.aspect) and item.sort != "outdoors" and match.leaves_nothing_unsaid(item)
        ),
        lambda item: any(extras.intersection(token.terms) for name in item.names for token in name),
        lambda item: (
            (match.aspect or item.domain in AUTOMATION_DOMAINS)
            and match.names_whole(item)
            and (match.aspect or item.wordings[0] <= spoken)
        ),
        # "Emma's light" is the one that bears her name, and the landing light is not the hall light.
        lambda item: proper and any(proper <= own for own in stems_of(item)) and not is_of_a_place,
        # "The garage" opens by its garage door.
        lambda item: item.entity and (item.entity.device_class or "").partition("_")[0] in proper,
        lambda item: match.is_only_place and "motion" in item.kinds,
        # The CO2 is the reading, and not the sensor that puts it into words.
        lambda item: item.domain == "sensor" and item.entity and item.entity.device_class in match.kinds,
        # The tank is not the tank pump, and what is in it is its content.
        lambda item: not match.kinds and match.naming and match.names_whole(owner_of(item.key) or item),
        lambda item: item.entity and item.entity.device_class == "volume_storage",
        # The hot water is its state, and not its boost.
        lambda item: are_of_one and stems in stems_of(item),
        # The car's kilometres are those that it has left, unless they are summed.
        lambda item: (
            mention.need != "meter" and mention.unit and Concept("things", "range").term in item.terms
        ),
        # The wind is its speed, unless the gusts are named.
        lambda item: Concept("things", "gust").term not in item.terms,
        lambda item: isinstance(near, Area) and near.area_id == item.area_id,
        lambda item: setting.area_id and item.area_id == setting.area_id,
        # One on the wall comes before the radiators' valves.
        lambda item: (
            (thermostat in stems or match.aspect in ("heating", "set_point"))
            and thermostat in stems_of(item)[0]
        ),
    ]
    if match.aspect == "set_point" and not match.naming:
        found = preferring(found, lambda each: each.item.domain == "climate")
    found = preferring(found, lambda each: not each.is_makeshift)
    found = preferring(found, lambda each: each.says_state)
    for test in tests:
        found = preferring(found, lambda each: test(each.item))  # noqa: B023 - it is called at once
    if len(found) > _MOST_LOOKED_UP:
        return found
    return preferring(found, lambda each: _has_data(each, mention, setting))


def _is_particular(part: NamePart) -> bool:
    """Whether it is a word for some of a kind, as against the usual one for all."""
    usual = {fold(Concept("kinds", "blind").name(code)) for code in LANGUAGES}
    return bool(part.words and part.kinds & {"blind", "gate"}) and part.token.stem not in usual


def _has_data(series: MeantSeries, mention: Mention, setting: Setting) -> bool:
    history, key = setting.readers[HistoryReader], series.entity_ids[0]
    if series.kind == "presses" or series.subject.aspect == "online" or series.subject.is_ == "unavailable":
        return True
    start = spans_of(mention.period, setting.calendar).start if mention.period else setting.readers.now
    return bool(history.recorded(key)) and (history.lost_at(key) or start + 1) > start


def which(
    found: Sequence[MeantSeries],
    made: Callable[[Sequence[MeantSeries]], Meant],
    mention: Mention,
    setting: Setting,
) -> Doubt:
    """The one that changed last in the period comes first."""
    history, spoken = setting.readers[HistoryReader], SpokenNames(setting.names.things, setting.language)
    spans = spans_of(mention.period, setting.calendar).until(setting.readers.now) if mention.period else []
    are_states = all(each.kind in ("states", "presses") for each in found)

    def changed(series: MeantSeries) -> Micros:
        key = series.entity_ids[0]
        if not spans:
            return max((row.at for row in history.last_changes(key, 1)), default=EPOCH)
        # A moment stands for the hour around it.
        period = (
            (spans[0][0] - _AROUND, spans[-1][1] + _AROUND) if mention.period and mention.period.at else None
        )
        changes = history.timeline(key, period or (spans[0][0], spans[-1][1])).changes()
        return max((mark.at for mark in changes), default=EPOCH)

    ordered = sorted(found, key=lambda each: each.item.spoken.casefold())
    if are_states and len(found) <= _MOST_LOOKED_UP and all(each.subject.entity for each in found):
        ordered.sort(key=changed, reverse=True)
    offered = ordered[:_MOST_OPTIONS]
    alike_named = Counter(each.item.spoken for each in offered)
    # Things that are called the same are told apart by their entities.
    plain = [e.entity_ids[0] for e in offered if not e.item.thing or alike_named[e.item.spoken] > 1]
    labels = spoken.choices(plain)
    in_sentence = dict(zip(labels, spoken.entities_in_sentence(plain), strict=True))
    options = [
        Option(each.item.spoken, spoken.thing_in_sentence(each.item.thing), made([each]))
        if each.item.thing and alike_named[each.item.spoken] == 1
        else Option(labels[each.entity_ids[0]], in_sentence[each.entity_ids[0]], made([each]))
        for each in offered
    ]
    if are_states and len(alike(found)) == len(found) <= MOST_MEMBERS:
        options.append(Option("", "", made(ordered)))
    return Doubt("which", options=tuple(options), count=len(found))
