"""The state of one thing at a moment, with what it reports beside it, and since when it has been so."""

from collections.abc import Mapping

from copilot_core.ask.agents.task import Report, no_data
from copilot_core.ask.phrasing import Phrasing, is_tested, sentence
from copilot_core.ask.telling.teller import Teller
from copilot_core.ask.telling.verdicts import on_figure, verdict_of
from copilot_core.figures.query import Subject
from copilot_core.figures.result import Figure, Member
from copilot_core.figures.tracks import last_occurrence
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import State, as_text, has_value
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import ACTIVITIES, MEASURED, SETTINGS
from copilot_core.json_object import Json
from copilot_core.things.kinds import kinds
from copilot_core.times import Micros, holds

_OF_WORK = ("running", "heating", "cooling")
_WITH_SET_POINTS = ("climate", "water_heater", "humidifier")


def state(teller: Teller) -> Report:
    figure, (member,) = teller.found.figure, teller.found.members
    if figure.value is None:
        return _unknown(teller, member)
    said, device = teller.said(figure), _of_device(teller, member)
    if not device and member.kind == "states" and member.aspect in _OF_WORK and len(member.entity_ids) == 1:
        (key,), at = member.entity_ids, _moment(teller)
        own = next((mark.state for mark in teller.past.marks(key, (at, at + 1))[-1:]), "off")
        more = _details(teller.phrasing, key, _reported(teller.past, key, own, at))
        said = teller.say("habit.with_settings", action=said, settings=more) if more else said
    said = sentence(said)
    is_own = not member.aspect and not member.thing
    if is_own and teller.found.figure_unit != member.unit and isinstance(figure.value, float):
        said = f"{device} {teller.say('added.converted', amount=teller.amount(figure.value))}"
    elif device:
        # A room's temperature is told first, and then the thermostat that it is taken from.
        said = f"{said} {device}" if member.thing and not member.thing.parts else device
    results = state_results(teller, member, figure, device or said)
    return teller.report(on_figure(teller, figure), said, _history(teller, member), results=results)


def state_results(teller: Teller, member: Member, figure: Figure, text: str = "") -> list[Json]:
    text = text or _of_device(teller, member) or sentence(teller.said(figure, [member]))
    shown = None if figure.value is None else as_text(figure.value)
    at = teller.phrasing.iso(_moment(teller))
    return [teller.result(key, text, state=shown, at=at) for key in member.entity_ids[:1]]


def since(teller: Teller) -> Report:
    phrasing, subject, figure, now = teller.phrasing, teller.query.of, teller.found.figure, teller.readers.now
    if figure.value is not None and figure.at:
        said = teller.say("amounts.since", said=teller.said(figure), start=phrasing.point(figure.at))
        return teller.report(on_figure(teller, figure), teller.sentence(said))
    members = teller.found.members
    slots = {"name": phrasing.subject(subject, members), "state": phrasing.being(subject, members[0])}
    if figure.missing:
        return teller.nothing_known() if members[1:] else _unknown(teller, members[0])
    if figure.holds is False:
        last = last_occurrence(teller.readers, subject, now + 1)
        before = f" {sentence(phrasing.happened(subject, last, 'last'))}" if last else ""
        return no_data(teller.sentence(teller.say("figure.not_now", **slots)) + before)
    if figure.at:
        return no_data(sentence(teller.say("figure.found_so", moment=phrasing.at(figure.at), **slots)))
    return no_data(
        sentence(teller.say("figure.always", **slots))
        if figure.holds
        else teller.further(measure="last").text
    )


def described(phrasing: Phrasing, past: HistoryReader, entity_id: str, state: State, at: Micros) -> str:
    """An entity's state in a sentence, with what it reports."""
    said = phrasing.value(entity_id, state)
    if domain_of(entity_id) == "climate":
        # A thermostat in heat mode need not be heating.
        said = phrasing.wording.first("modes", as_text(state)) or said
    if more := _details(phrasing, entity_id, _reported(past, entity_id, state, at)):
        said = phrasing.say("habit.with_settings", action=said, settings=more)
    period = phrasing.at(at) if at < past.now else ""
    key = f"figure.{'state' if isinstance(state, str) else 'reading'}{'_then' * bool(period)}"
    return sentence(phrasing.say(key, name=phrasing.name(entity_id), amount=said, period=period))


def _reported(past: HistoryReader, entity_id: str, state: State, at: Micros) -> dict[str, float | str]:
    """The attributes that tell something in that state."""
    attributes = past.attributes(entity_id, at)
    return {name: value for name, value in attributes.items() if state != "off" or name in MEASURED}


def _moment(teller: Teller) -> Micros:
    return min(teller.found.when.end - 1, teller.readers.now)


def _of_device(teller: Teller, member: Member) -> str:
    """Empty for what is derived, as an appliance's running is, or a sensor's reading under another name."""
    if len(member.sources) != 1 or (
        member.thing and member.kind != "states" and not member.sources[0].attribute
    ):
        return ""
    key, at = member.sources[0].entity_id, _moment(teller)
    marks = teller.past.marks(key, (at, at + 1))
    if not marks or not holds(teller.past.listening(key), at):
        return ""
    own = teller.found.figure.value
    is_its_reading = not member.aspect and isinstance(own, float) and teller.found.figure_unit == member.unit
    is_alone = len(teller.found.members) == 1
    shown = own if own is not None and is_its_reading and is_alone else marks[-1].state
    return described(teller.phrasing, teller.past, key, shown, at)


def _unknown(teller: Teller, member: Member) -> Report:
    at, device = _moment(teller), _of_device(teller, member)
    text = device or teller.nothing_known().text
    if len(member.entity_ids) != 1 or (member.aspect and not device):
        return no_data(text)
    (key,) = member.entity_ids
    marks = teller.past.marks(key, (at, at + 1))
    if device and has_value(marks[-1].state):
        return no_data(f"{text} {teller.say('reported.missing')}")
    if last := next((mark for mark in reversed(marks) if has_value(mark.state)), None):
        shown, moment = teller.phrasing.value(key, last.state), teller.phrasing.at(last.at)
        text += f" {teller.say('added.last_known', state=shown, moment=moment)}"
    return no_data(text)


def _history(teller: Teller, member: Member) -> str:
    """When an appliance finished, or since when it is as was asked."""
    subject, figure = teller.query.of, teller.found.figure
    if not teller.is_of_now or member.kind != "states":
        return ""
    has_runs = member.thing and member.aspect == "running" and kinds()[member.thing.kind].runs
    if has_runs and figure.value == "off":
        stopped = Subject(thing=member.key, aspect="running", is_=False)
        last = last_occurrence(teller.readers, stopped, teller.readers.now + 1)
        return teller.say("added.run_ended", moment=teller.phrasing.at(last.at)) if last else ""
    if figure.holds and verdict_of(teller) and is_tested(subject):
        start = teller.further(measure="since", period=None).found.figure
        if start.at and start.value is not None:
            return teller.say("added.so_since", start=teller.phrasing.point(start.at))
    return ""


def _details(phrasing: Phrasing, entity_id: str, attributes: Mapping[str, float | str]) -> str:
    """Such as "set to 21°, measuring 19.5°, heating"."""
    said = []
    if settings := {name: float(value) for name, value in attributes.items() if name in SETTINGS}:
        text = phrasing.settings(
            dict(sorted(settings.items(), key=lambda each: each[0] == "target_temp_high"))
        )
        is_set = domain_of(entity_id) in _WITH_SET_POINTS
        said.append(phrasing.say("reported.set_to", settings=text) if is_set else text)
    for name in sorted(MEASURED.intersection(attributes), reverse=True):
        value = phrasing.wording.number(round(float(attributes[name]), 1))
        said.append(phrasing.say(f"reported.{name}", value=value))
    for name in sorted(ACTIVITIES.intersection(attributes)):
        text = str(attributes[name])
        said.append(
            phrasing.say("reported.app", name=phrasing.quoted([text]))
            if name == "app_name"
            else phrasing.wording.first("activities", text) or text
        )
    return ", ".join(said)
