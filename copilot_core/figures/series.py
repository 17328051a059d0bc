"""Reads a member: its timeline, its state at a moment, and its means."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from copilot_core.figures.aspects import RATIOS, UTILITIES, unit_of
from copilot_core.figures.errors import CannotTellError
from copilot_core.figures.result import Member
from copilot_core.habits.describing import as_shown
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import PRESSED, State, has_value
from copilot_core.history.timeline import Mark, StateTest, Timeline
from copilot_core.home.privacy import SETTINGS
from copilot_core.home.reader import Readers
from copilot_core.things import aspects, health
from copilot_core.things.energy import Amount, EnergyFigures
from copilot_core.things.energy.metering import Metering
from copilot_core.things.energy.slots import Slots, total
from copilot_core.things.model import Source, Thing
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, Micros, Span, common, holds
from copilot_core.units import converted

# Some spans each, of which one figure is wanted.
Cells = Sequence[Sequence[Span]]
_STEPS, _MOST_STEPS = (MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR), 5000


def record_of(readers: Readers, members: Sequence[Member]) -> Span | None:
    keys = {key for member in members for key in member.entity_ids}
    records = list(filter(None, map(readers[HistoryReader].recorded, keys)))
    return (min(start for start, _ in records), max(end for _, end in records)) if records else None


def looks_back(readers: Readers, members: Sequence[Member], end: Micros) -> Iterator[Span]:
    """Ever longer times before `end`, as the latest is mostly near."""
    record, reach = record_of(readers, members), DAY
    while record:
        yield end - reach, end
        if end - reach <= record[0]:
            return
        reach *= 8


def is_stored(member: Member) -> bool:
    """Whether it is one series as it stands."""
    return len(member.sources) == 1 and not _taken_off(member)


def is_of_the_house(member: Member, aspect: str) -> bool:
    return bool(member.thing and member.thing.kind in UTILITIES and member.aspect == aspect)


def is_rough(readers: Readers, member: Member, extent: Span) -> bool:
    """Whether its timeline has means in place of readings."""
    is_numeric, history = member.kind in ("readings", "meter"), readers[HistoryReader]
    return is_numeric and (not is_stored(member) or history.is_rolled_up(member.entity_ids[0], extent))


def timeline(readers: Readers, member: Member, extent: Span, test: StateTest | None = None) -> Timeline:
    """In the member's unit. With a `test`, it may suit only that one."""
    history, thing = readers[HistoryReader], member.thing
    if not member.entity_ids or (member.key in readers.home.private_runs and not member.sources):
        return Timeline([], extent, [])
    if is_stored(member):
        return _stored(readers, member, extent, test)
    if not thing or not member.aspect:
        return history.runs(member.key, extent)
    if member.aspect in ("battery_low", "battery_change"):
        return _of_battery(readers, thing, member, extent)
    if member.kind == "states":
        return aspects.timeline(readers, thing, member.aspect, extent)
    if member.kind != "readings" or member.aspect in (*RATIOS, "battery_days"):
        raise CannotTellError("aspect", member.key, f"has no single readings of its {member.aspect}")
    return sampled(readers, [member], extent)


def sampled(readers: Readers, members: Sequence[Member], extent: Span) -> Timeline:
    """The sum of their means, step by step."""
    start, end = min(extent[0], readers.now - MINUTE), min(extent[1], readers.now)
    step = next((each for each in _STEPS if end - start <= each * _MOST_STEPS), HOUR)
    edges = [*map(Micros, range(start - start % step, end, step)), end]
    sums: list[float | None] = [None] * (len(edges) - 1)
    for member in members:
        amounts = means(readers, member, [[span] for span in pairwise(edges)])
        sums = [s if a.value is None else (s or 0) + a.value for s, a in zip(sums, amounts, strict=True)]
    marks = [Mark(at, "unknown" if s is None else round(s, 6)) for at, s in zip(edges, sums, strict=False)]
    return Timeline(marks, extent, [extent])


def means(readers: Readers, member: Member, cells: Cells) -> list[Amount]:
    """Of readings that are no attribute."""
    if member.thing and member.thing.kind in UTILITIES:
        figures = EnergyFigures(readers, cells, UTILITIES[member.thing.kind])
        derived = {
            "power": figures.mean_power,
            "base_load": lambda: [each.power for each in figures.base_load()],
            "self_sufficiency": figures.self_sufficiency,
            "solar_share": figures.solar_share,
            "solar_self_use": figures.solar_self_use,
        }
        if member.aspect in derived or not member.sources:
            return derived.get(member.aspect or "", figures.price)()
    metering = Metering(readers, Slots(cells, readers.now))
    added, taken = (
        [metering.level(source.entity_id, member.unit) for source in sources]
        for sources in (member.sources, _taken_off(member))
    )
    whole = total(added)
    rest = whole.values - sum(column.values for column in taken) if taken else whole.values
    return metering.slots.means(whole.with_values(rest / _divisor(member)))


def state_at(readers: Readers, member: Member, at: Micros) -> State | None:
    """None where we were not listening."""
    history, moment = readers[HistoryReader], (at, at + 1)
    if member.thing and member.aspect == "battery_days":
        battery = health.battery(readers, member.thing) if at >= readers.now else None
        return None if not battery or battery.days_left is None else float(battery.days_left)
    if is_of_the_house(member, "power") and at >= readers.now:
        return EnergyFigures(readers, []).power_now().value
    if member.sources and not is_stored(member):
        added, taken = (
            [state_at(readers, _alone(member, source), at) for source in sources]
            for sources in (member.sources, _taken_off(member))
        )
        numbers = [each for each in added if isinstance(each, float)]
        rest = sum(numbers) - sum(each for each in taken if isinstance(each, float))
        return rest / _divisor(member) if len(numbers) == len(added) else None
    line = timeline(readers, member, moment)
    marks = [mark for mark in line.marks if mark.at <= at]
    if not marks or not holds(line.listening, at):
        return None
    if member.sources and member.sources[0].attribute in SETTINGS:
        # What is switched off is at no level.
        is_off = history.marks(member.entity_ids[0], moment)[-1].state == "off"
        return "off" if is_off else marks[-1].state
    if member.sources and not at % HOUR and is_rough(readers, member, moment):
        # On the hour, the last reading of the hour before still holds; the new hour only has its mean.
        marks = [mark for mark in timeline(readers, member, (at - 1, at)).marks if mark.at == at - 1] or marks
    return marks[-1].state


def _stored(readers: Readers, member: Member, extent: Span, test: StateTest | None) -> Timeline:
    history, (source,) = readers[HistoryReader], member.sources
    key, attribute, unit = source.entity_id, source.attribute, unit_of(readers, source)
    if not attribute and unit == member.unit:
        return history.timeline(key, extent, test)

    def shown(state: State) -> State:
        if isinstance(state, str):
            return state
        return float(as_shown(attribute or "", converted(state, unit, member.unit)))

    marks = history.marks(key, extent, test and (lambda state: test(shown(state))), attribute)
    marks = [Mark(at, shown(state), initial, cause) for at, state, initial, cause in marks]
    return Timeline(marks, extent, common(history.listening(key), [extent]))


def _of_battery(readers: Readers, thing: Thing, member: Member, extent: Span) -> Timeline:
    history, (key, *_) = readers[HistoryReader], member.entity_ids
    listening = common(history.listening(key), [extent])
    if member.aspect == "battery_change":
        # Only the last is looked for, so the time before it is not known.
        changed_at = battery.changed_at if (battery := health.battery(readers, thing)) else None
        marks = [Mark(EPOCH, "unknown"), *([Mark(changed_at, PRESSED)] if changed_at else [])]
        known = common(listening, [(changed_at or EPOCH, extent[1])]) if battery else []
        return Timeline([mark for mark in marks if mark.at < extent[1]], extent, known, of_presses=True)
    if thing.sources("battery")[0].phases:
        return aspects.timeline(readers, thing, "battery", extent)
    # A battery that has fallen silent is as low as it was.
    marks = [
        mark._replace(state="on" if float(mark.state) <= health.LOW_BATTERY else "off")
        for mark in history.marks(key, extent)
        if isinstance(mark.state, float) and has_value(mark.state)
    ]
    return Timeline(marks, extent, listening)


def _taken_off(member: Member) -> list[Source]:
    return [each for thing in member.without for each in thing.sources("power") if member.kind == "readings"]


def _divisor(member: Member) -> int:
    """Powers add up, and the levels of two batteries do not."""
    return 1 if member.kind == "meter" or (member.aspect or "").endswith("power") else len(member.sources)


def _alone(member: Member, source: Source) -> Member:
    return Member(source.entity_id, member.kind, (source.entity_id,), unit=member.unit, sources=(source,))
