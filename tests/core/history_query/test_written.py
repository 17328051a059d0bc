"""A query is read as YAML, templates and models really give it."""

import pytest
import yaml

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.query import Condition, HistoryQuery, Subject
from copilot_core.history_query.written import read_query
from copilot_core.inputs import Check, checked
from copilot_core.json_object import as_json
from copilot_core.json_text import to_json

LEAST = "of: {entity: light.hall}\nmeasure: count\n"


def read(value):
    return checked(Check(read_query), value, "query")


def whole(text):
    return text if text.startswith("of:") and "measure" in text else LEAST + text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("while: {entity: Light.Desk, is: on}", "while: [{entity: light.desk, is: true}]"),
        ("while: {thing: TV, is: [off, idle, 3]}", "while: [{thing: TV, is: ['off', idle, '3']}]"),
        ("while: {thing: TV, is: 'False', not: 'true'}", "while: [{thing: TV, is: false, not: true}]"),
        ("while: [light.desk, TV]", "while: [{entity: light.desk}, {thing: TV}]"),
        ("while: {floor: 1, above: '20.5', or: TV}", "while: [{floor: '1', above: 20.5, or: [{thing: TV}]}]"),
        ("period: Last week", "period: {relative: last_week}"),
        ("period: 2026-03-01", "period: {start: '2026-03-01', end: '2026-03-01'}"),
        ("period: 2026-03-01 18:00:00", "period: {at: '2026-03-01T18:00:00'}"),
        ("period: {start: 2026-03-01, end: Today}", "period: {start: '2026-03-01', end: today}"),
        ("period: {hours: [7:00, 22:30]}", "period: {hours: ['07:00', '22:30']}"),
        ("period: {hours: [0:30, 24:00]}", "period: {hours: ['00:30', '24:00']}"),
        ("period: {hours: [7, 22:00:00]}", "period: {hours: ['07:00', '22:00']}"),
        ("period: {hours: 7:00 - 9:00}", "period: {hours: ['07:00', '09:00']}"),
        ("period: {relative: yesterday, at: 18:30}", "period: {relative: yesterday, at: '18:30'}"),
        ("period: {weekdays: Mon}", "period: {weekdays: [monday]}"),
        ("period: {except: [sunday, today]}", "period: {except: [{weekdays: [sunday]}, {relative: today}]}"),
        ("unit: hours", "unit: h"),
        ("limit: '3'\norder: Highest\nuntil:", "limit: 3\norder: highest"),
    ],
)
def test_what_is_typed_gives_the_clean_query(typed, meant):
    clean = yaml.safe_load(LEAST + meant)
    for given in (LEAST + typed, yaml.safe_load(LEAST + typed)):
        assert yaml.safe_load(to_json(as_json(read(given)))) == clean


def test_a_query_reads_back_from_its_json_and_as_it_is():
    query = HistoryQuery(
        of=Subject(entity=("light.a", "light.b"), is_="on"),
        measure="duration",
        while_=(Condition(thing="tv", is_=False, or_=(Subject(thing="radio", not_=True),)),),
    )
    assert read(query) == read(as_json(query)) == read(to_json(as_json(query))) == query


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("of: {thing: TV}\nmeasure: often", "query.measure: expected one of state, count"),
        ("of: {entity: [light.a, Hall]}\nmeasure: count", "query.of.entity[1]: expected an entity id"),
        ("when: today", "query.when: is not a field here; use of, measure, until, period, while,"),
        ("while: {thing: TV, above: warm}", "query.while[0].above: expected a number, not 'warm'"),
        ("while: {thing: TV, is: {a: b}}", "query.while[0].is: expected text"),
        ("period: {hours: [7:00]}", "query.period.hours: expected a list of 2 items, not 1"),
        ("period: {hours: [7:00, 25:00]}", "query.period.hours[1]: expected a time such as 07:30"),
        ("period: 2026-02-30", "query: holds a value that is not valid"),
        ("period: [", "query, line 3: this is not valid YAML"),
        ("measure: last", "query, line 1: this is not valid YAML (a field is given twice)"),
        pytest.param("#" * 50_000, "query: is longer than 50,000 characters", id="long"),
    ],
)
def test_an_error_names_the_field(typed, message):
    with pytest.raises(InvalidRequestError) as refusal:
        read(whole(typed))
    assert str(refusal.value).startswith(message)
