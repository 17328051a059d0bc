"""A query that is put into words is read as the same query."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import convert, structs

from copilot_core.ask.reader import AskReader
from copilot_core.ask.telling import in_words
from copilot_core.figures.members import members, state_name
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import HistoryQuery
from copilot_core.parsing.question import Setting
from copilot_core.parsing.understanding import understand
from tests.core.ask.queries import random_query, speaking

CASES = 120


def normal(query, setting):
    """The same series, states and times may be named in several ways."""
    readers = setting.readers

    def subject(of):
        found = members(readers, of)
        series = {(each.entity_ids, state_name(readers.home, each, of)) for each in found}
        return series, of.above, of.below, of.by, of.not_, of.every

    def period(when):
        if not when:
            return None
        marker = when.event and (subject(when.event), when.event.side, when.event.which)
        return spans_of(structs.replace(when, event=None), setting.calendar).spans, when.trip, marker

    def conditions(each):
        return [[subject(one) for one in (condition, *condition.or_)] for condition in each or ()]

    other = query.compare
    return {
        **structs.asdict(query),
        "of": subject(query.of),
        "until": query.until and subject(query.until),
        "period": period(query.period),
        "while_": conditions(query.while_),
        "keep": query.keep and (query.keep.above, query.keep.below),
        "compare": other and (other.of and subject(other.of), period(other.period), conditions(other.while_)),
    }


@pytest.mark.parametrize(
    ("question", "measure", "opening"),
    [
        (
            "Wie viel Gas haben wir am Mittwoch, 25. März verbraucht?",
            "amount",
            "Das Haus hat am Mittwoch, 25.",
        ),
        ("How long after the front door lock was unlocked was the front door opened?", "between", "Since"),
        (
            "On how many days did the hall light turn on more than 1 times?",
            "count",
            "The hall light turned on more",
        ),
        ("Wie lange war das Haus gestern leer?", "duration", "Das Haus war gestern 6 Stunden leer."),
        ("War die Bordeaux lamp am Montag die ganze Nacht an?", "duration", "Nein, nur teilweise."),
    ],
)
def test_wordings_that_are_easily_cut_in_the_wrong_place(ask, question, measure, opening):
    answer = ask(question)
    assert (answer["history_query"]["measure"], answer["answer"][: len(opening)]) == (measure, opening)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_query_in_words_parses_back_to_itself(shared, language):
    readers, phrasing = speaking(shared, language)
    setting = Setting(readers, readers[AskReader].names(language), phrasing.calendar, language)
    random, misread = Random(15), []
    for _ in range(CASES):
        query = convert(random_query(random), HistoryQuery)
        text = in_words(query, readers, phrasing)
        question = understand(text, setting, None).question
        if question.facet == "time":
            # Where the record shows no usual time, it is handed to the habits.
            usual = HistoryQuery(of=question.about.subject, measure="usual_time", period=question.period)
            question = replace(question, query=usual)
        if not question.query:
            misread.append((text, question.doubt and (question.doubt.reason, question.doubt.words)))
        elif (read := normal(question.query, setting)) != (meant := normal(query, setting)):
            misread.append((text, {key: (meant[key], read[key]) for key in meant if meant[key] != read[key]}))
    assert not misread, "\n".join(map(str, misread))
