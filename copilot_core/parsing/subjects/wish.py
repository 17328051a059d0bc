"""What is asked of a thing, once the words and the rest of the question are taken together."""

from dataclasses import dataclass
from typing import Literal

from copilot_core.figures.query import Bounds
from copilot_core.parsing.mention import Mention, Need
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.subjects.parts import NamePart, implied, of_aspect
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.senses import Direction, Sense, StateWord
from copilot_core.parsing.words import shown
from copilot_core.units import base_of

# Beside another state these only say that it began or held: "started playing".
_GENERAL = ("used", "running", "on", "triggered")
_LASTING = ("playing", "charging", "weather")
_KINDS_BY_UNIT = {"°C": "temperature", "°": "temperature", "W": "power", "ppm": "carbon_dioxide"}
_KINDS_BY_UNIT |= {"lx": "illuminance", "dB": "sound"}
_HEATERS = frozenset({"climate", "thermostat", "heating", "heater", "air_conditioner", "heat_pump"})
_AMOUNTS = frozenset({"energy", "power", "gas", "water"})


@dataclass(frozen=True)
class Wish:
    need: Need = "any"
    state: StateWord | None = None
    literal: tuple[str, ...] = ()
    # The end of that state is meant: "stopped playing".
    has_ended: bool = False
    # Small words that may be a state.
    maybe: tuple[Sense, ...] = ()
    changes: Direction | None = None
    bounds: Bounds | None = None
    consumes: bool = False
    # A power is meant, and no amount.
    is_momentary: bool = False
    says_change: bool = False
    # The one in which the figure is wanted.
    unit: str | None = None
    # Of a battery.
    flow: Literal["in", "out"] | None = None
    # Somebody changed it, or left it so.
    is_adjusted: bool = False
    is_left: bool = False
    # It may have broken down, and not just lost its connection.
    has_failed: bool = False
    # "Unavailable" is also the time in which a TV is merely off, which is no drop-out.
    is_verbatim: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.state or self.maybe or self.changes or self.bounds or self.consumes)

    @property
    def is_of_presence(self) -> bool:
        return self.state in (None, "home", "occupied", "used") and not self.says_change and not self.consumes


def wish_of(said: ClauseSaid, mention: Mention) -> Wish:
    sense, strong = said.sense, [each for each in said.states if not each.weak]
    maybe = tuple(each for each in said.states if each.weak)
    if not (strong or any(part.people for part in said.parts)):
        # "Steckt das Auto an der Wallbox?" asks for nothing else.
        strong = [each for each in maybe if each.state == "plugged"]
    if not strong and sense.dials and any(part.kinds == {"alarm"} for part in said.parts):
        # "Was the alarm set?"
        strong = [Sense(state="armed") for each in maybe if each.dials]
        maybe = tuple(each for each in maybe if not each.dials)
    is_of_energy = mention.quantity in ("energy", "power", "volume") or any(
        part.kinds & _AMOUNTS for part in said.parts
    )
    consumes = sense.consumes
    if any(each.state == "used" for each in strong):
        # "We used the oven" and "the oven was used", but "the oven used".
        is_handled = bool(sense.people or sense.passive or mention.need == "states") and bool(said.names)
        is_handled &= mention.need == "states" or sense.passive or not mention.takes_many
        consumes = consumes or is_of_energy or not (is_handled or mention.need == "states")
        strong = [each for each in strong if not (consumes and each.state == "used")]
    if sense.run == "one" and mention.need == "meter":
        consumes = True
    elif not (is_of_energy or mention.bounds) and mention.need != "meter":
        # "How many loads went through it?" and "wie lange braucht sie?" are about its runs.
        is_timed = mention.need == "states" and (sense.takes or sense.run)
        if consumes and (sense.run == "many" or is_timed):
            consumes, strong = False, strong or [Sense(state="running")]
    if sense.signals:
        strong = _with_signals(strong, said, mention)
    if consumes or is_of_energy:
        strong = [each for each in strong if not (each.noun and each.state == "running")]
    if mention.bounds:
        # What falls below a limit does not drop out, though German has one verb for both.
        strong = [each for each in strong if not (each.state == "offline" and each.change)]
    if any(v.sense.state == "closed" and v.sense.weak and said.words[-1] in v.words for v in said.verbs):
        # Nor does a door in "fiel die Tür zu".
        strong = [each for each in strong if not (each.state == "offline" and each.change)]
    if said.parts and not sense.people:
        # "The lamps at home"
        maybe += tuple(each for each in strong if each.state == "home" and strong[1:])
        strong = [each for each in strong if each not in maybe]
    # "It stopped playing", and "the music went off".
    is_lasting = any(each.state in _LASTING for each in strong)
    ends = ("stopped", "off", "went_off") if is_lasting else ("stopped",)
    has_ended = any(each.state in ends for each in said.states if is_lasting or not each.weak)
    has_ended &= any(each.state not in ends for each in strong)
    strong = [each for each in strong if not (has_ended and each.state in ends)]
    strong = [each for each in strong if each.state not in _GENERAL] or strong[:1]
    changes = sense.changes
    if said.has_two_states:
        if sense.joins == "and" and mention.need != "states":
            raise Doubt("one_at_a_time")
        strong, maybe, changes = [], (), "any" if mention.need == "states" else None
    if {each.state for each in strong} == {"off", "went_off"}:
        strong = [each for each in strong if each.state == "went_off"]
    if {each.state for each in strong} == {"closed", "off"}:
        # "Shut it off"
        strong = [each for each in strong if each.state == "off"]
    if _is_a_setting(said, mention):
        strong = [each for each in strong if each.state not in ("on", "open")]
    if len({each.state for each in strong}) > 1:
        raise Doubt("unclear", tuple(shown(verb.words) for verb in said.verbs if verb.sense in strong[1:]))
    moves = sense.acts or (mention.need == "states" and sense.aspect == "set_point" and not sense.dials)
    if moves and not strong and (way := [each.state for each in maybe if each.state in ("up", "down")]):
        # "Turned the heating up"
        changes = changes or ("up" if way[0] == "up" else "down")
    period = mention.period
    is_now = not period or period.relative == "now" or bool(period.at)
    is_of_a_number = sense.is_level and mention.need == "any" and not (strong or mention.bounds or consumes)
    is_summed = sense.is_amount and mention.need == "any" and not (mention.asks_whether or mention.bounds)
    return Wish(
        "meter" if is_summed else "readings" if is_of_a_number else mention.need,
        strong[0].state if strong else None,
        tuple(text for each in strong for text in (each.literal or "").split("+") if text),
        has_ended,
        maybe,
        changes,
        mention.bounds,
        consumes,
        mention.quantity == "power"
        or (sense.ongoing and is_now and mention.need != "meter")
        or (sense.is_power and mention.need != "meter"),
        sense.change or sense.acts or bool(changes),
        unit=mention.unit,
        flow=sense.flow if sense.flows or consumes or is_of_energy else None,
        is_adjusted=bool(changes) and (changes == "any" or sense.adjusts or sense.acts),
        is_left=sense.leaves,
        has_failed=sense.fails and not (mention.takes_many or sense.devices),
        is_verbatim=sense.verbatim and not (mention.takes_many or sense.devices),
    )


def _with_signals(strong: list[Sense], said: ClauseSaid, mention: Mention) -> list[Sense]:
    """When it last reported is not when it came online."""
    if mention.need == "states" and not (strong or said.sense.negates):
        raise Doubt("unclear", (shown(said.words),))
    return [*strong, Sense(state="online")]


def _is_a_setting(said: ClauseSaid, mention: Mention) -> bool:
    """As in "who put the heating to 23?" and "auf wie viel Grad steht das Bad?"."""
    sense, bounds = said.sense, mention.bounds
    is_of_heating = any(part.kinds & _HEATERS for part in said.parts)
    if bounds and bounds.above is not None and bounds.below is not None and bounds.below - bounds.above < 1:
        is_of_a_room = sense.dials and all(part.places for part in said.parts)
        return bounds.unit != "%" and (is_of_heating or is_of_a_room)
    if bounds and is_of_heating and (sense.dials or sense.adjusts or sense.acts):
        return bounds.unit != "%"
    return sense.dials and mention.asks_to_what and (is_of_heating or mention.quantity == "temperature")


def completed(name: tuple[NamePart, ...], said: ClauseSaid, mention: Mention) -> tuple[NamePart, ...]:
    """With the kind that a verb implies, and the aspects that phrases and the measure ask for."""
    verbs = [verb.sense for verb in said.verbs if verb.sense.implies]
    parts = [part for part in name if not any(verb.instead_of in part.kinds for verb in verbs)]
    names_a_thing = bool(said.entity_ids or (mention.like and said.sense.refers))
    names_a_thing |= any(
        (part.kinds or not part.places) and not (part.kinds & _AMOUNTS or part.people) for part in parts
    )
    for verb in verbs:
        kind = verb.implies or ""
        is_needed = verb.only_it or not names_a_thing or all(part.is_qualifier for part in parts)
        if is_needed and not (kind == "sun" and mention.quantity):
            parts = [p for p in parts if not (kind in ("sun", "weather") and p.places == {"outside"})]
            parts.append(implied(kind))
    parts += said.aspects
    if _is_a_setting(said, mention) and not any(part.aspect == "set_point" for part in parts):
        parts.append(of_aspect("set_point"))
    if not (parts or names_a_thing or mention.like or mention.takes_many or mention.is_by_room):
        # "Did it freeze?"
        parts += [implied("outdoors")] * (mention.bounds == Bounds(below=0, unit="°C"))
    unit = mention.bounds.unit if mention.bounds else None
    quantity = mention.quantity or _KINDS_BY_UNIT.get(base_of(unit) or "")
    if mention.bounds and not quantity and all(part.places and not part.kinds for part in parts):
        quantity = "humidity" if unit == "%" else None if unit else "temperature"
    is_outside = bool(parts) and all(part.places == {"outside"} for part in parts)
    if is_outside and not (
        quantity or said.states or said.sense.people or mention.takes_many or mention.like
    ):
        # "How low did it go outside?"
        quantity = "temperature" if said.sense.refers else None
    if quantity == "price":
        parts.append(of_aspect("price"))
    elif quantity and quantity != "volume" and not any(quantity in part.kinds for part in parts):
        parts.append(implied(quantity))
    return tuple(parts)
