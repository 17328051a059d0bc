"""What a gauge tells of rain."""

from copilot_core.figures.query import Subject
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish


def by_a_gauge(match: NameMatch, wish: Wish, said: ClauseSaid) -> list[MeantSeries]:
    """It rains while a rate is above nothing, or else when a total goes up."""
    if wish.has_ended or not any(verb.sense.gauge for verb in said.verbs):
        return []
    named = [part for part in match.parts if part.words]
    rates, totals, devices = list[MeantSeries](), list[MeantSeries](), set[str | None]()
    for item in NameMatch(named, match.setting).items if named else match.setting.names.items.values():
        if item.thing or not (entity := item.entity):
            continue
        if entity.device_class == "precipitation_intensity":
            rates.append(MeantSeries(item, Subject(entity=item.key, above=0), "readings", (item.key,), True))
        elif entity.device_class == "precipitation" and entity.state_class in ("total", "total_increasing"):
            totals.append(MeantSeries(item, Subject(entity=item.key), "meter", (item.key,)))
            devices.add(entity.device_id)
    # One station's totals of the day, the week and the year all count the same rain.
    totals = totals if len(devices) > 1 else totals[:1]
    if wish.need == "meter":
        return totals
    return rates or [
        MeantSeries(each.item, Subject(entity=each.key, changes="up"), "readings", each.entity_ids, True)
        for each in totals
    ]
