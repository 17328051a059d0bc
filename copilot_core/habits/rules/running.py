"""How an automation can tell that a thing is on, or has started or stopped."""

from collections.abc import Iterator

from copilot_core.habits.model import LimitTrigger, NumericCondition
from copilot_core.habits.rules.model import AutomationRule, StatesCondition, StatesTrigger
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import as_text, has_value
from copilot_core.home.reader import Readers
from copilot_core.things.kinds import kinds, phase_of
from copilot_core.things.model import Source, Thing
from copilot_core.things.runs.reader import RunReader
from copilot_core.times import MINUTE_SECONDS

StateTest = StatesCondition | NumericCondition
# States that a source may not have been seen in yet.
_USUAL_STATES = {
    "media_player": ("off", "standby", "on", "idle", "playing", "paused"),
    "vacuum": ("docked", "idle", "returning", "cleaning"),
    "person": ("home", "not_home"),
    "hvac_action": ("idle", "off", "heating", "cooling"),
    **dict.fromkeys(("binary_sensor", "switch", "light", "fan", "input_boolean"), ("off", "on")),
}


def tests_of(readers: Readers, thing: Thing, aspect: str, *, is_on: bool) -> list[StateTest] | None:
    """One for each source: it is on if any says so, and off if all do. None if one cannot be tested."""
    tests = [_test(readers, thing, source, is_on) for source in thing.sources(aspect)]
    return [each for each in tests if each] if tests and all(tests) else None


def at_rest(readers: Readers, thing: Thing) -> tuple[StateTest, ...]:
    return tuple(tests_of(readers, thing, "running", is_on=False) or ())


def starting(readers: Readers, thing: Thing) -> AutomationRule | None:
    """A rule that does nothing yet. It rests for a programme's length, whose power goes up and down."""
    if not (tests := tests_of(readers, thing, "running", is_on=True)):
        return None
    profile, usual = readers[RunReader].profile(thing), kinds()[thing.kind].runs
    lengths = (*profile.lengths, usual.programme_minutes * MINUTE_SECONDS) if profile and usual else (0,)
    rest = MINUTE_SECONDS * round(max(lengths) / MINUTE_SECONDS)
    return AutomationRule(tuple(map(trigger_for, tests)), rest_seconds=rest)


def trigger_for(test: StateTest, seconds: int | None = None) -> StatesTrigger | LimitTrigger:
    """It fires when the test comes to hold."""
    if isinstance(test, NumericCondition):
        return LimitTrigger(test.entity_id, test.above, test.below, seconds, test.attribute)
    return StatesTrigger(test.entity_id, test.states, test.excluded, seconds, test.attribute)


def _test(readers: Readers, thing: Thing, source: Source, is_on: bool) -> StateTest | None:
    if not source.phases:
        owner = thing if thing.parts else None
        profile = readers[RunReader].profile(owner) if owner and len(thing.sources("running")) == 1 else None
        if not profile or profile.is_constant or not profile.work:
            return None
        limit = float(f"{profile.threshold / profile.scale:.2g}")
        return NumericCondition(source.entity_id, **{"above" if is_on else "below": limit})  # type: ignore[arg-type]
    if source.phases == "available":
        return StatesCondition(source.entity_id, ("unavailable",), excluded=is_on)
    phases = {state: phase_of(source.phases, state) for state in _states_of(readers, source)}
    resting = tuple(state for state, phase in phases.items() if phase == "off")
    working = tuple(state for state, phase in phases.items() if phase == "on")
    if is_on and len(working) == 1 and len(phases) == 2:
        return StatesCondition(source.entity_id, working, attribute=source.attribute)
    return StatesCondition(source.entity_id, resting, is_on, source.attribute) if resting else None


def _states_of(readers: Readers, source: Source) -> Iterator[str]:
    history, key = readers[HistoryReader], source.entity_id
    yield from _USUAL_STATES.get(source.attribute or key.partition(".")[0], ())
    seen = history.attribute_values(key, source.attribute) if source.attribute else history.states(key)
    yield from sorted(as_text(state) for state in seen if has_value(state))
