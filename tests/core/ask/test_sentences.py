"""How the parts of a sentence combine, and what the words around a question give it."""

import pytest

from tests.core.ask.home import DOOR, GARAGE, HALL, KIM, MAX, POWER, STUDY, iso

MINUTE, HOUR = 60, 3600


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How long was the desk lamp on yesterday while Kim was away and Max was away?", 2 * HOUR),
        ("How long was Kim home yesterday while the hall light was on or the garage was open?", 43 * MINUTE),
        ("What percent of yesterday was the desk lamp on?", pytest.approx(100 / 12, abs=0.01)),
        ("How often was the garage open for more than 7 minutes yesterday?", 1),
        ("Wie oft war das Garagentor gestern länger als 7 Minuten am Stück offen?", 1),
        ("On how many days this week was the front door opened more than once?", 1),
        ("How long after Kim left yesterday did the desk lamp come on?", HOUR),
        ("How long was it from Kim leaving to the desk lamp coming on yesterday?", HOUR),
        ("How long was the desk lamp on the last time?", 45 * MINUTE),
        ("When was the last time the garage was opened?", iso("31 12:00")),
        ("When did Kim leave on Tuesday?", iso("31 08:00")),
        ("How much warmer is the study than the garden?", 12),
        ("How high did the study temperature get?", 24),
        ("When did the study reach 24 degrees yesterday?", iso("31 12:00")),
        ("Coldest room right now?", 21),
        ("Were Kim and Max away at the same time yesterday?", 6 * HOUR),
        ("How long were Kim and Max out yesterday?", 6 * HOUR),
        ("Wie oft ging das Flurlicht in der Nacht von Montag auf Dienstag zwischen 1 und 5 Uhr an?", 1),
        ("Lowest garden temperature on Monday between 23:00 and 03:00", 5),
        ("How warm was the study yesterday at 3?", 24),
        ("Wie warm war es gestern um 3 Uhr im Büro?", 18),
        ("How cold did the garden get on Monday night?", -2),
        ("Highest garden temperature on Monday night between midnight and 8", 5),
        ("Highest garden temperature on Monday night from 11pm to 9", 5),
        ("Wie hoch ging die Temperatur gestern im Büro?", 24),
        ("Um wie viel Grad ist der Garten in der Nacht auf Dienstag abgekühlt?", 7),
    ],
)
def test_the_parts_combine(ask, question, value):
    answer = ask(question)
    assert answer["value"] == value, answer["answer"]


@pytest.mark.parametrize(
    ("question", "entity_id", "value"),
    [
        ("The garage squeaks. How often was it opened yesterday?", GARAGE, 2),
        ("Kim here. How often was the front door opened yesterday?", DOOR, 2),
        ("Am Montag war die Haustür lange offen. Wann wurde sie endlich geschlossen?", DOOR, iso("30 08:01")),
        ("Somebody left the desk lamp on yesterday morning. For how long?", STUDY, 2 * HOUR),
        ("Max says the garage wasn't opened yesterday. Was it?", GARAGE, 2),
        ("The desk lamp is on, isn't it?", STUDY, "on"),
        ("I don't know why, but is the desk lamp on?", STUDY, "on"),
        ("Ich weiß nicht mehr: wann ging gestern das Flurlicht aus?", HALL, iso("31 19:00")),
        ("The garage was stuck on Monday. When was it finally closed?", GARAGE, iso("31 07:10")),
        ("I left the hall light on last night. How long was it on?", HALL, 30 * MINUTE),
        ("We were out from 24 to 26 March. How long was the desk lamp on on Wednesday?", STUDY, 3 * HOUR),
        ("I pay for the freezer. How much did it use in electricity yesterday?", POWER, 1.8),
        ("When did Max turn the desk lamp off yesterday?", STUDY, iso("31 11:00")),
        ("Who was first home yesterday?", MAX, iso("31 15:00")),
        ("Which of us left first yesterday?", KIM, iso("31 08:00")),
    ],
)
def test_what_is_said_around_a_question(ask, question, entity_id, value):
    answer = ask(question)
    assert answer["value"] == value, answer["answer"]
    assert answer["results"][0]["entity_id"] == entity_id


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Did Kim get home before 6 yesterday?", "Yes."),
        ("Did Kim get home before 4 yesterday?", "No."),
        ("Was the desk lamp on for 2 hours yesterday?", "Yes."),
        ("Was the desk lamp on for more than 2 hours yesterday?", "No."),
        ("Was any light on yesterday, in the hall or the study?", "Yes."),
        ("Did I shut the garage?", "Yes."),
        ("Ist das Garagentor schon mal geöffnet worden?", "Ja."),
    ],
)
def test_yes_or_no(ask, question, opening):
    assert ask(question)["answer"].startswith(opening)


def test_who_did_it_most_ranks_the_doers(ask):
    assert ask("Who turned the desk lamp on most often?")["history_query"]["group_by"] == "cause"


@pytest.mark.parametrize(
    "question",
    [
        "How long until the hall light went off yesterday?",
        "Wie oft ging das Garagentor am Wochenende vor dem 31. März auf?",
        "The hall light was offline yesterday. When did it come back?",
        "Was the hall light on longer than Kim yesterday?",
        "How often was the garage opened, and who painted it?",
        "Wann wurde die Haustür zuletzt gestrichen?",
        "Wann wurde die Schreibtischlampe zuletzt aufgestellt?",
        "How long was the hall light blinking yesterday?",
        "How much gas did we use yesterday in kWh?",
        "Where did Kim go yesterday?",
        "How long did it take for the study to get above 22 degrees yesterday?",
        "We unloaded the car after 7 yesterday. How long was the garage open?",
    ],
)
def test_no_simpler_question_is_answered_in_its_place(ask, question):
    answer = ask(question)
    assert answer["status"] != "answered", answer["answer"]


@pytest.mark.parametrize(
    ("first", "second", "value"),
    [
        ("When was the garage last opened?", "How long was it open?", 5 * MINUTE),
        ("When was the garage last opened?", "Was Kim home then?", "not_home"),
        ("Ging gestern die Haustür auf?", "Wie warm war es da im Büro?", 24),
    ],
)
def test_a_follow_up_is_about_the_time_that_was_told(ask, first, second, value):
    answer = ask(second, conversation_id=ask(first)["conversation_id"])
    assert answer["value"] == value, answer["answer"]


def test_an_order_is_no_follow_up(ask):
    assert ask("Close it", conversation_id=ask("Since when is the garage closed?")["conversation_id"])[
        "is_command"
    ]
