import pytest

from tests.core.ask.home import DESCRIPTION, GAS, NOW, at
from tests.core.sample_home import change


@pytest.mark.parametrize(
    ("question", "value"),
    [
        # Last week the meter counted 7 m³, and one of the days has no data.
        ("How much gas did we use per week from 23 to 29 March?", 7),
        ("wöchentlicher Gasverbrauch vom 23. bis 29. März", 7),
        # The door opened 3 times in the 8 days and 19 hours that have data.
        ("How many times a week does the front door open?", 3 * 7 / (8 + 19 / 24)),
        ("Wie oft geht die Haustür pro Woche auf?", 3 * 7 / (8 + 19 / 24)),
        ("What's the most gas we used in a day?", 7),
    ],
)
def test_a_rate(ask, question, value):
    answer = ask(question)
    assert answer["value"] == pytest.approx(value, rel=0.01), answer["answer"]


def test_a_month_has_its_own_length(empty):
    empty.set_home(DESCRIPTION)
    start = at("01 00:00") - 59 * 86400
    days = range(60)
    changes = [change(GAS, str(100 + day), start + day * 86400 - 60, initial=not day) for day in days]
    empty.add_events({"changes": changes, "runs": [], "coverage": [[start - 60, at("02 00:00")]]})
    for question in (
        "monthly gas use January-February",
        "Wie viel Gas haben wir von Januar bis Februar im Monat verbraucht?",
    ):
        assert empty.ask(question, now=NOW)["value"] == 29.5


@pytest.mark.parametrize(
    ("question", "value", "start"),
    [
        ("How much did the study temperature rise yesterday?", 4, "The study temperature rose by 4 °C"),
        ("How much warmer did the study get yesterday?", 4, "The study temperature rose"),
        (
            "How far did the garden temperature fall on Monday night?",
            7,
            "The garden temperature fell by 7 °C",
        ),
        ("Did the study temperature go up today?", -1, "No. The study temperature fell by 1 °C"),
        ("How did the garden temperature change today?", 0, "The garden temperature began and ended at 9 °C"),
        ("Um wie viel Grad ist die Temperatur im Garten gestern gestiegen?", 4, "„Garden temperature“ stieg"),
        ("Ist die Temperatur im Büro heute gesunken?", 1, "Ja."),
        ("Auf wie viel Grad ist die Temperatur im Garten gestern gefallen?", -2, "Der niedrigste"),
        ("What did the study temperature rise to yesterday?", 24, "The highest"),
        ("How much did the gas meter increase on Monday?", 3, "The gas meter counted"),
    ],
)
def test_a_rise_or_a_fall(ask, question, value, start):
    answer = ask(question)
    assert (answer["value"], answer["answer"][: len(start)]) == (value, start), answer["answer"]


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("How much gas do we use per month?", "no_data"),
        ("How much did the study temperature rise?", "clarify"),
        ("When did the garden temperature drop yesterday?", "clarify"),
        ("Did our gas use go up last week?", "clarify"),
        ("Ist der Gasverbrauch letzte Woche gestiegen?", "clarify"),
        ("How much did the study temperature rise on 26 March?", "no_data"),
        ("Increase the temperature", "out_of_scope"),
    ],
)
def test_neither_is_taken_for_a_simpler_question(ask, question, status):
    answer = ask(question)
    assert answer["status"] == status, answer["answer"]


def test_each_day_or_week_has_its_own_figure(ask):
    assert ask("Is the desk lamp on every day?")["answer"].startswith(
        "No. The desk lamp was on on 3 of 9 days"
    )
    assert "the week of 23 March: 18 °C" in ask("What is the average study temperature per week?")["answer"]
