"""What sets an automation off. Home Assistant is asked for each answer, and nothing of it is kept."""

import logging
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field, structs

from copilot_core.ask.phrasing import Phrasing
from copilot_core.habits.model import StateTrigger
from copilot_core.history.states import State
from copilot_core.home.model import domain_of
from copilot_core.home.reader import Readers
from copilot_core.inputs import Amount, Number, trimmed

_LOGGER = logging.getLogger(__name__)
_MOST_SPOKEN = 4
_NOON = "12:00"
_States = Annotated[tuple[Annotated[str, trimmed(255)], ...], Meta(max_length=100)]


class TriggerCue(Struct, frozen=True):
    """One trigger, on one entity."""

    kind: Literal[
        "state", "level", "elevation", "time", "interval", "sun", "start", "all_left", "first_home", "other"
    ]
    # For `time`, the entity that holds it.
    entity_id: str | None = None
    attribute: Literal["current_temperature", "current_humidity", "current_position"] | None = None
    # Without any, each change counts.
    to: _States = ()
    from_: _States = field(default=(), name="from")
    # A number, or the entity that holds it.
    above: Number | str | None = None
    below: Number | str | None = None
    unit: Annotated[str, trimmed(20)] | None = None
    # None where a template gives the length.
    for_seconds: Amount | None = 0
    time: Annotated[str, Meta(pattern=r"^\d\d:\d\d\Z")] | None = None
    weekdays: tuple[Annotated[int, Meta(ge=0, le=6)], ...] = ()
    every_seconds: Amount = 0
    sun: Literal["sunrise", "sunset", "dawn", "dusk"] = "sunset"
    offset_seconds: Number = 0

    def __post_init__(self) -> None:
        has_limit = self.above is not None or self.below is not None
        needed = {
            "state": self.entity_id,
            "level": self.entity_id and has_limit,
            "elevation": has_limit,
            "time": self.entity_id or self.time,
        }
        if not needed.get(self.kind, True):
            raise ValueError(f"a trigger of the kind {self.kind} lacks a field")

    @property
    def entity_ids(self) -> list[str]:
        return [each for each in (self.entity_id, self.above, self.below) if isinstance(each, str)]


class Setup(Struct, frozen=True):
    triggers: tuple[TriggerCue, ...] = ()
    has_conditions: bool = False
    # Whether Home Assistant notes how its runs end.
    is_traced: bool = False


def setups_of(readers: Readers, entity_ids: Iterable[str]) -> dict[str, Setup]:
    """Of those that are automations, if Home Assistant replies. Call it outside any snapshot."""
    home = readers.home
    wanted = [
        key
        for key in dict.fromkeys(entity_ids)
        if domain_of(key) == "automation" and key in home.entities and key not in home.private_runs
    ]
    if not (reply := readers.hooks.ask_ha("triggers", {"entity_ids": wanted}) if wanted else None):
        return {}
    try:
        setups = msgspec.convert(reply.get("automations"), dict[str, Setup])
    except msgspec.ValidationError as error:
        _LOGGER.info("Home Assistant's list of triggers was not understood: %s", error)
        return {}

    def if_seen(cue: TriggerCue) -> TriggerCue:
        # As one on an entity that does not exist.
        return cue if all(key in home.entities for key in cue.entity_ids) else TriggerCue("other")

    return {
        key: structs.replace(setup, triggers=tuple(dict.fromkeys(map(if_seen, setup.triggers))))
        for key, setup in setups.items()
        if key in wanted
    }


def fitting_change(setup: Setup, entity_id: str, state: State | None) -> list[TriggerCue]:
    """The triggers that this change would set off. The automation may have been edited since."""

    def fits(cue: TriggerCue) -> bool:
        if state is None or cue.attribute:
            return True
        if cue.kind == "state":
            return not cue.to or state in cue.to
        if isinstance(state, str):
            return False
        is_too_low = isinstance(cue.above, float) and state <= cue.above
        return not is_too_low and not (isinstance(cue.below, float) and state >= cue.below)

    own = [cue for cue in setup.triggers if cue.kind in ("state", "level") and cue.entity_id == entity_id]
    return list(filter(fits, own))


def fitting_time(
    setup: Setup, trigger_kind: str | None, entity_id: str | None, clock: str
) -> list[TriggerCue]:
    """Those that would start a run of that kind at that time of day, which is given as 07:30."""

    def fits(cue: TriggerCue) -> bool:
        match cue.kind:
            case "time":
                return trigger_kind == "time" and cue.entity_id == entity_id and cue.time in (None, clock)
            case "sun":
                return trigger_kind == "sun" and (cue.sun in ("sunrise", "dawn")) == (clock < _NOON)
            case "elevation":
                return trigger_kind in ("state", "numeric_state") and entity_id == "sun.sun"
        return cue.kind == "interval" and trigger_kind == "time_pattern"

    return list(filter(fits, setup.triggers))


class TriggerTeller:
    def __init__(self, phrasing: Phrasing) -> None:
        self._phrasing = phrasing

    def whole(self, setup: Setup, *, is_named: bool = False) -> str:
        """Sentences about an automation that was just named. Empty if nothing of it can be told."""
        told = [cue for cue in setup.triggers if cue.kind != "other"][:_MOST_SPOKEN]
        if not told:
            return ""
        ending = self._say("if_conditions") if setup.has_conditions else ""
        text = self._sentence(told, self._say("it" if is_named else "that_automation"), ending)
        return f"{text} {self._say('others')}" if len(told) < len(setup.triggers) else text

    def behind(self, cues: Sequence[TriggerCue], moment: str = "", state: State | None = None) -> str:
        """The sentence for the triggers that fit one run, with the change that set it off."""
        ending, first = "", cues[0]
        # After a wait, the time of the change is not that of the run.
        if moment and all(cue.for_seconds == 0 for cue in cues):
            ending = self._say("as_at", moment=moment)
            if first.entity_id and not first.attribute and isinstance(state, float):
                reading = self._phrasing.state(first.entity_id, round(state, 3))
                ending = self._say("as_with", moment=moment, reading=reading)
        return self._sentence(cues[:_MOST_SPOKEN], self._say("it"), ending)

    def _sentence(self, cues: Sequence[TriggerCue], subject: str, ending: str) -> str:
        times = [self._time(cue) for cue in cues if cue.kind in ("time", "interval", "sun")]
        events = [self._event(cue) for cue in cues if cue.kind not in ("time", "interval", "sun")]
        key = "at_and_when" if times and events else "at" if times else "when"
        return self._say(key, it=subject, times=self._any(times), events=self._any(events), ending=ending)

    def _time(self, cue: TriggerCue) -> str:
        phrasing = self._phrasing
        if cue.kind == "interval":
            named = phrasing.wording.first("set_off", f"every_{cue.every_seconds:.0f}")
            return str(named or self._say("every", length=phrasing.length(cue.every_seconds)))
        if cue.time:
            said = self._say("at_clock", time=phrasing.clock_time(cue.time))
        else:
            side = "after" if cue.offset_seconds > 0 else "before" if cue.offset_seconds else "at"
            point = phrasing.name(cue.entity_id) if cue.entity_id else self._say(cue.sun)
            length = phrasing.length(abs(cue.offset_seconds))
            said = self._say(f"{side}_{'helper' if cue.entity_id else 'sun'}", point=point, length=length)
        days = tuple(sorted(set(cue.weekdays)))
        return f"{said} {phrasing.on_weekdays(days)}" if 0 < len(days) < 7 else said

    def _event(self, cue: TriggerCue) -> str:
        phrasing, key = self._phrasing, cue.entity_id or ""
        if cue.kind == "start":
            return self._say("start")
        length = phrasing.length(cue.for_seconds) if cue.for_seconds else self._say("a_while")
        held, name = "" if cue.for_seconds == 0 else "_held", phrasing.name(key) if key else ""
        if cue.kind in ("all_left", "first_home"):
            return self._say(f"{cue.kind}{held}", length=length)
        if cue.kind != "state":
            about = cue.attribute or cue.kind
            return self._say(f"{about}{held}", name=name, limits=self._limits(cue), length=length)
        if not cue.to:
            is_button = domain_of(key) in ("button", "input_button") and not held
            pressed = phrasing.trigger(StateTrigger(key, "pressed"))
            return pressed if is_button else self._say(f"changes{held}", name=name, length=length)
        to, before = (self._any([phrasing.state(key, each) for each in side]) for side in (cue.to, cue.from_))
        if held:
            return self._say("state_held", name=name, state=to, length=length)
        if cue.from_ and {*cue.to, *cue.from_} not in ({"on", "off"}, {"home", "not_home"}):
            return self._say("from_to", name=name, before=before, state=to)
        return self._any([phrasing.trigger(StateTrigger(key, each)) for each in cue.to])

    def _limits(self, cue: TriggerCue) -> str:
        phrasing, home = self._phrasing, self._phrasing.home
        units = {
            "current_temperature": home.temperature_unit,
            "current_humidity": "%",
            "current_position": "%",
        }
        own = home.entities[cue.entity_id].unit if cue.entity_id else "°"
        unit = cue.unit or units.get(cue.attribute or "", own) or ""
        limits = {
            side: self._say("value_of", name=phrasing.name(limit))
            if isinstance(limit, str)
            else f"{phrasing.wording.number(limit)}{' ' * (unit not in ('', '°'))}{unit}"
            for side, limit in (("above", cue.above), ("below", cue.below))
            if limit is not None
        }
        return self._say("between" if len(limits) == 2 else next(iter(limits)), **limits)

    def _any(self, texts: Sequence[str]) -> str:
        return self._phrasing.either(list(dict.fromkeys(texts))) if texts else ""

    def _say(self, key: str, **values: object) -> str:
        return self._phrasing.say(f"set_off.{key}", **values)
