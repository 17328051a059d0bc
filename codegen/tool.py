"""The history query's JSON schema, for the integration's tool for language models.

A model gets it with every message, so it is kept short: each field is explained once, and inner subjects
offer their main fields. It has no unions or references, which several providers drop.
"""

import json

from msgspec import inspect

from codegen.shapes import Record, bare, fields, record_of
from copilot_core.figures.query import HistoryQuery
from copilot_core.json_object import Json

DESCRIPTIONS = {
    "of": "What to measure: named things or entities, or all of a kind or domain, which places narrow.",
    "of.thing": "Names or ids of devices, rooms or people, or: heating, cooling, electricity, gas, water, "
    "outdoors, household",
    "of.entity": "Entity ids",
    "of.kind": "Such as lamp, window, washer",
    "of.domain": "Such as light",
    "of.aspect": "Such as running, temperature, humidity, power, energy, battery, online; of electricity: "
    "use, import, export, solar; of the household: home",
    "of.attribute": "Of an entity, such as brightness",
    "of.is": "'true' for in use (on, open, running, home), 'false' for at rest, or a state",
    "of.above": "For a reading: the time or the times in which it was above this",
    "of.not": "The opposite",
    "of.every": "All of the set at once, and not just one",
    "of.by": "Only changes by 'hand', any 'automation', or this person, automation or script",
    "measure": "state: now or at period.at. Of a state: count, duration, share of the time, first, last, "
    "since, usual_time of day, longest and usual stretch, between (time from it to `until`). Of a meter: "
    "amount, cost. Of a reading: minimum, maximum, mean, median, change.",
    "until": "For between: the later change",
    "period": "Without it, the whole record",
    "period.relative": "today, yesterday, this_week, last_month, this_year, monday, 2_weeks_ago, "
    "past_7_days, past_3_hours",
    "period.start": "ISO date or time, or a relative name",
    "period.end": "The same. A day is included.",
    "period.hours": 'Of each day, such as ["22:00", "06:00"]',
    "period.at": "One moment: HH:MM on the named day, or an ISO time",
    "period.event": "A change that gives the time, as in 'since the door was last opened'",
    "period.trip": "While the whole household was away",
    "while": "Only the time in which all of these hold",
    "group_by": "One row for each. hour is that of the day, and a stretch is one run.",
    "keep": "Only rows with such a figure",
    "order": "The value is then that of the first row",
    "across": "One figure of all rows, such as the mean per day",
    "compare": "The other side: what it has in place of the query's own",
    "unit": "Of the value, such as h or kWh",
    "give": "In place of the figure: its time, the seconds since then, its row's name, how far a change "
    "fell, or the difference of a comparison",
}
_TEST = ("thing", "entity", "aspect", "is", "above", "below")
_DAYS = ("relative", "start", "end")
# The only fields that are offered there.
_OFFERED = {
    "until": _TEST,
    "period.except": (*_DAYS, "hours"),
    "period.event": (*_TEST, "side", "which"),
    "while": (*_TEST, "not"),
    "compare.of": _TEST,
    "compare.period": _DAYS,
    "compare.while": _TEST,
}


def schema() -> str:
    whole, unused = record_of(HistoryQuery), set(DESCRIPTIONS)
    assert whole
    text = json.dumps(_schema(whole, "", unused), indent=2)
    if unused:
        raise ValueError(f"The history query has no field {', '.join(unused)}.")
    return f"{text}\n"


def _schema(kind: inspect.Type, path: str, unused: set[str]) -> Json:
    match kind := bare(kind):
        case inspect.UnionType():
            is_a_list = path in ("of.thing", "of.entity")
            return {"type": "array", "items": {"type": "string"}} if is_a_list else {"type": "string"}
        case inspect.BoolType():
            return {"type": "boolean"}
        case inspect.IntType():
            return {"type": "integer"}
        case inspect.FloatType():
            return {"type": "number"}
        case inspect.StrType():
            return {"type": "string"}
        case inspect.LiteralType():
            return {"type": "string", "enum": list(kind.values)}
        case inspect.CollectionType(item_type=item) | inspect.TupleType(item_types=(item, *_)):
            return {"type": "array", "items": _schema(item, path, unused)}
        case _ if isinstance(kind, Record):
            return _object(kind, path, unused)
    raise NotImplementedError(f"No JSON schema for {kind}")


def _object(record: Record, path: str, unused: set[str]) -> Json:
    properties, required = {}, []
    for field in fields(record, is_request=True):
        if field.name in _OFFERED.get(path, [field.name]):
            inner = f"{path}.{field.name}".lstrip(".")
            unused.discard(inner)
            described = {"description": DESCRIPTIONS[inner]} if inner in DESCRIPTIONS else {}
            properties[field.name] = _schema(field.kind, inner, unused) | described
            required += [field.name] * (not field.is_optional)
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})
