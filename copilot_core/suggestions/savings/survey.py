"""The last four weeks, in which savings are measured."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.habits.rules.model import AutomationRule
from copilot_core.habits.rules.proof import prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.home.privacy import digest
from copilot_core.home.reader import Readers
from copilot_core.suggestions.proposal import Proposal, Proven, Saving, SavingType
from copilot_core.things.aspects import is_on, timeline
from copilot_core.things.energy import Amount, EnergyFigures
from copilot_core.things.model import Thing
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY_SECONDS, HOUR, Span, from_seconds, length

FEWEST_DAYS = 7
_SURVEYED_SECONDS = 28 * DAY_SECONDS
_LEAST_KNOWN_SHARE = 0.9
_ID_LENGTH = 10


class Survey:
    def __init__(self, readers: Readers, recording: RecordedStates) -> None:
        self.readers, self.recording, self.things = readers, recording, readers[ThingReader].things
        self.start = recording.end - _SURVEYED_SECONDS
        self.period = from_seconds(self.start), from_seconds(recording.end)
        self.days = recording.known().between(self.start, recording.end).seconds / DAY_SECONDS

    def spans_on(self, thing: Thing, aspect: str) -> list[Span]:
        return timeline(self.readers, thing, aspect, self.period).spans_in(is_on)

    def measured(
        self, kind: SavingType, spans: Sequence[Span], things: Sequence[Thing]
    ) -> tuple[Saving, list[str]]:
        """What these things used in those spans, if all have a meter, and the entities that tell it."""
        saving = Saving(kind, round(self.days, 1), round(length(spans) / HOUR, 2))
        meters = [thing.sources("energy") or thing.sources("power") for thing in things]
        if not all(meters):
            return saving, []
        figures = EnergyFigures(self.readers, [spans])
        amounts, costs = ([take(thing)[0] for thing in things] for take in (figures.amount, figures.cost))
        return _with_sums(saving, amounts, costs), [each.entity_id for own in meters for each in own]

    def with_gas(self, saving: Saving, spans: Sequence[Span]) -> tuple[Saving, list[str]]:
        """No radiator has a gas meter of its own."""
        if not (gas := self.things.get("gas")) or not gas.sources("import"):
            return saving, []
        figures = EnergyFigures(self.readers, [spans], "gas")
        summed = _with_sums(replace(saving, is_of_house=True), figures.amount(), figures.cost())
        return summed, [each.entity_id for each in gas.sources("import")]

    def proven(
        self, saving: Saving, rests_on: Sequence[str], rules: Sequence[AutomationRule], trips: float
    ) -> Proven:
        """`trips` is what the saving is worth, in trips to the switch. It is about the first entity."""
        home = self.readers.home
        subject = "" if saving.type == "house_empty" else home.refs[rests_on[0]]
        key = digest(f"{saving.type} {subject}")[:_ID_LENGTH]
        proposal = Proposal(
            key, "saving", tuple(rules), saving=saving, rests_on=tuple(dict.fromkeys(rests_on))
        )
        return Proven(proposal, prove(rules, self.recording, self.start), trips * 7 / self.days)


def total_of(amounts: Sequence[Amount]) -> float | None:
    """None unless all are known, in one unit."""
    is_known = all(each.value is not None and each.known >= _LEAST_KNOWN_SHARE for each in amounts)
    is_whole = is_known and len({each.unit for each in amounts}) == 1 and amounts[0].unit
    return round(sum(each.value or 0 for each in amounts), 3) if is_whole else None


def _with_sums(saving: Saving, amounts: Sequence[Amount], costs: Sequence[Amount]) -> Saving:
    if (amount := total_of(amounts)) is None:
        return saving
    cost = total_of(costs)
    currency = None if cost is None else costs[0].unit
    return replace(saving, amount=amount, unit=amounts[0].unit, cost=cost, currency=currency)
