import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copilot_core.copilot import CopilotError
from copilot_core.language.wording import read_data
from copilot_core.parsing.phrases import spellings
from tests.core import sample_home
from tests.core.ask.home import (
    DESCRIPTION,
    DOOR,
    GARAGE,
    HALL,
    HEATING,
    KIM,
    MOTION,
    NIGHT_LIGHT,
    NOW,
    SECRET,
    STUDY,
    WARMTH,
    at,
    iso,
)

MINUTE, HOUR = 60, 3600


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How often did the hall light come on yesterday?", 2),
        ("wie oft ging gestern das flurlicht an", 2),
        ("how many times was the hallway lamp switched off yesterday", 2),
        ("How often was the garage opened yesterday?", 2),
        ("Wie oft wurde die Haustuer seit Montag geoeffnet?", 3),
        ("how often was the front door unlocked yesterday", 1),
        ("How many movements in the hall yesterday?", 2),
        ("How often was the hall light unavailable this week?", 1),
        ("How often did the study go above 23 degrees this week?", 1),
        ("How often did the night path automation run yesterday?", 1),
        ("How long was the hall light on yesterday?", 33 * MINUTE),
        ("how long was the hall light on on Sunday", HOUR),
        ("Einschaltdauer Schreibtischlampe letzte Woche", 3 * HOUR),
        ("how long was the kitchen ligth on yesterday", 30 * MINUTE),
        ("Wie lange war das Kuechenlciht gestern an?", 30 * MINUTE),
        ("How long was the desk lamp not on yesterday?", 22 * HOUR),
        ("How long was it below 0 in the garden yesterday?", 6 * HOUR),
        ("How long has the desk lamp been on?", 45 * MINUTE),
        ("How long were the downstairs lights on yesterday?", 63 * MINUTE),
        ("How long was nobody home yesterday?", 6 * HOUR),
        ("Wie lange war Max gestern weg?", 6 * HOUR),
        ("What is the longest the hall light was on yesterday?", 30 * MINUTE),
        ("How long was the garage door open on average yesterday?", 450),
        ("When was the front door last opened?", iso("31 16:59")),
        ("Wann ging die Haustür gestern zum ersten Mal auf?", iso("31 07:59")),
        ("When did the hall light go off last night?", iso("31 19:00")),
        ("When did Kim get home yesterday?", iso("31 17:00")),
        ("Seit wann brennt die Schreibtischlampe?", iso("1 19:15")),
        ("When was it warmest in the study yesterday?", iso("31 12:00")),
        ("How long ago was the front door opened?", 27 * HOUR + MINUTE),
        ("Is the desk lamp on?", "on"),
        ("Is the front door locked?", "locked"),
        ("War das Garagentor gestern um 12:03 zu?", "open"),
        ("How warm was the study yesterday at 3 pm?", 24),
        ("What is the heating set to?", 21.5),
        ("light.hall", "off"),
        ("max temperature in the study yesterday", 24),
        ("Tiefsttemperatur draußen gestern", -2),
        ("What was the average temperature upstairs yesterday?", 21),
        ("How much gas did we use yesterday?", 4),
        ("Gasverbrauch letzte Woche", 7),
        ("How much energy did the freezer use yesterday?", 1.8),
        ("How much gas a day since Monday?", pytest.approx(8 / (2 + 20 / 24), abs=0.001)),
        ("Which day did we use the most gas this week?", iso("31 00:00")),
        ("Did we use more gas than last week?", 8),
        ("Did the garage open while nobody was home yesterday?", 1),
        ("Wie oft ging das Garagentor, während wir weg waren, gestern auf?", 1),
        ("While Max was out, how long was the desk lamp on yesterday?", 2 * HOUR),
        ("How many lights are on?", 2),
        ("Wie oft war Max diese Woche nicht zu Hause?", 2),
        ("Did it freeze in the garden yesterday?", 1),
        ("How much gas did we use at the end of March?", 14),
        ("What is the difference between the study and garden temperature?", 21),
        ("On how many days was the hall light on in March?", 3),
        ("Bis wann war Kim gestern weg?", iso("31 17:00")),
        ("How warm was the study this time yesterday?", 22),
        ("How much gas did we use yesterday morning until 9?", 2),
        ("What was the gas meter reading yesterday?", 2),
        ("How long was the hall light on except Sunday?", 93 * MINUTE),
        ("How often did the front door open yesterday but not in the morning?", 1),
        ("How long was the hall light on, I mean the desk lamp?", 5.75 * HOUR),
        ("What was the coldest night in the garden?", -2),
        ("How long was the hall light on while there was no motion in the hall yesterday?", 31 * MINUTE + 1),
    ],
)
def test_the_figure(ask, question, value):
    answer = ask(question)
    assert (answer["status"], answer["value"]) == ("answered", value), answer["answer"]
    assert answer["validation"] == {"passed": True, "problems": [], "retried": False}


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("What is upstairs?", {STUDY, WARMTH, HEATING}),
        ("Welche Türen gibt es?", {DOOR, GARAGE}),
        ("Which lights are on?", {STUDY, SECRET}),
        ("Was ist oben noch an?", {STUDY, HEATING}),
        ("Who is home?", {KIM}),
        ("Anything left on?", {STUDY, SECRET, HEATING}),
        ("What was left on?", {STUDY, SECRET, HEATING}),
        ("Which door was opened last?", {DOOR}),
        ("An welchem Tag war im Flur am meisten los?", {MOTION}),
        ("Which doors were opened on Monday?", {DOOR}),
        ("Which automations use the hall motion sensor?", {NIGHT_LIGHT}),
        ("What does the night path automation control?", {MOTION, HALL}),
        ("Which light was on longest yesterday?", {SECRET}),
        ("Which light came on most often yesterday?", {HALL}),
        ("Which room is coldest?", {WARMTH}),
        ("hall light or desk lamp, which was on longer yesterday", {STUDY}),
    ],
)
def test_the_entities(ask, question, named):
    answer = ask(question)
    assert {result["entity_id"] for result in answer["results"]} == named, answer["answer"]


@pytest.mark.parametrize(
    ("question", "status", "told"),
    [
        ("How long was the light on yesterday?", "clarify", "the Bordeaux lamp, the hall light"),
        ("How long was the hall light dimmed yesterday?", "no_data", "cannot tell"),
        ("How long was the hall light on before dinner?", "no_data", "dinner"),
        ("How often did the front door open on 31 February?", "clarify", "31 February"),
        ("How often did the front door open on 3/4?", "clarify", "3/4"),
        ("How long was the study temperature high?", "clarify", "Above or below"),
        ("Why did the aquarium light not come on?", "no_data", "Name the device or the automation"),
        ("Was the front door closed and locked yesterday at 8?", "clarify", "one thing"),
        ("How much electricity did we generate today?", "no_data", "no meter"),
        ("Wie oft ging das Flurlicht gestern nicht an?", "clarify", "„nicht“"),
        ("Are all lights off but the desk lamp?", "clarify", "“but”"),
        ("How much gas did we use at the end of last week?", "clarify", "end of"),
        ("Was the hall light on longer?", "clarify", "compare"),
        ("How long was the aquarium light on yesterday?", "no_data", "aquarium light"),
        ("How often was the back door opened?", "no_data", "back door"),
        ("Wie oft lief gestern die Spülmaschine?", "no_data", "Spülmaschine"),
        ("How much electricity did we use yesterday?", "no_data", "no meter"),
        ("How long was the hall light on in January?", "no_data", "from 23 March to 1 April"),
        ("How long was the hall light on last Thursday?", "no_data", "no data"),
        ("Was the hall light on yesterday at 18:30?", "no_data", "last known state, on"),
        ("What did the gas cost last week?", "no_data", "prices"),
        ("How warm will it be tomorrow?", "out_of_scope", "what will be"),
        ("Who invented the light bulb?", "out_of_scope", "this home"),
        ("Wie spät ist es?", "out_of_scope", "Zuhause"),
    ],
)
def test_no_figure_is_better_than_a_wrong_one(ask, question, status, told):
    answer = ask(question)
    assert (answer["status"], answer["value"], answer["confidence"]) == (status, None, 0)
    assert told in answer["answer"]


@pytest.mark.parametrize(
    "order", ["Turn on the hall light", "Flurlicht aus", "Kannst du das Garagentor schließen?"]
)
def test_an_order_is_marked_for_home_assistant(ask, order):
    assert (ask(order)["status"], ask(order)["is_command"]) == ("out_of_scope", True)
    assert not ask("hall light on?")["is_command"]


def test_an_answer_is_in_the_language_of_its_question(ask):
    assert (
        ask("Wie lange war gestern die Schreibtischlampe an?")["answer"]
        == "„Desk lamp“ war gestern 2 Stunden an."
    )
    assert (
        ask("How long was the desk lamp on yesterday?", language="de")["answer"]
        == "The desk lamp was on for 2 hours yesterday."
    )
    assert ask("Desk lamp", language="de-AT")["answer"] == "„Desk lamp“ ist an."


def test_time_without_data_is_disclosed(ask):
    outage, deaf = (
        ask("How long was the hall light on yesterday?"),
        ask("How long was the desk lamp on last week?"),
    )
    assert outage["answer"].endswith("There is no data for 30 minutes of that time.")
    assert (deaf["results"][0]["missing_seconds"], deaf["confidence"]) == (24 * HOUR, round(1 - 24 / 167, 3))
    assert (
        "The record only begins on Monday, 23 March"
        in ask("How long was the desk lamp on in March?")["answer"]
    )


def test_a_night_takes_in_its_evening(ask):
    answer = ask("How long was the hall light on last night?")
    assert answer["value"] == 30 * MINUTE and "from yesterday, 17:00 to today, 07:00" in answer["answer"]


def test_a_word_that_was_passed_over_is_named(ask):
    answer = ask("My goldfish is bored. How long was the desk lamp on yesterday?")
    assert (answer["value"], answer["hypothesis"]["confidence"]) == (2 * HOUR, "medium")
    assert "I passed over “My goldfish is bored”" in answer["answer"]


def test_the_hypothesis_shows_assumptions_and_gaps(ask):
    assert ask("how long was the desk lmap on")["hypothesis"]["assumptions"] == [
        "I read “lmap” as “lamp”.",
        "Period: the whole record.",
    ]
    hypothesis = ask("Is the downstairs light on?")["hypothesis"]
    (gap,) = hypothesis["information_gaps"]
    assert (gap["gap_type"], gap["severity"], gap["examples"]) == (
        "entity",
        "critical",
        ["Hall light", "Küchenlicht"],
    )
    assert hypothesis["clarification_questions"] == ["Which one do you mean: the hall light or Küchenlicht?"]


def test_a_strange_name_gets_the_thing_of_that_meaning_offered(own):
    own.set_settings({"embedding": {"provider": "local"}})
    assert own.ask("How long was the piano on yesterday?", now=NOW)["choices"] == []
    offered = own.ask("How long was lumière cuisine on yesterday?", now=NOW, conversation_id="c")
    assert (offered["status"], offered["choices"]) == ("no_data", ["Küchenlicht"])
    assert own.ask("yes", now=NOW, conversation_id="c")["value"] == 30 * MINUTE


@pytest.mark.parametrize(
    "question",
    [
        "My eyes hurt, so how long was the desk lamp on yesterday?",
        "i have a headache how long was the desk lamp on yesterday",
        "I had a headache yesterday. How long was the desk lamp on?",
        "That desk lamp wobbles, how long was it on yesterday?",
        "Wie lange war die Schreibtischlampe gestern an, mein Chef fragt",
    ],
)
def test_a_remark_around_the_question_is_set_aside_and_named(ask, question):
    answer = ask(question)
    assert answer["value"] == 2 * HOUR
    assert answer["hypothesis"]["information_gaps"][0]["description"] in answer["answer"]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How long was the desk lamp on yesterday, I mean last week?", 3 * HOUR),
        ("How warm was the study at 7 am yesterday, no wait, today?", 21),
        ("Wie oft ging gestern die Haustür auf, äh nein, vorgestern?", 1),
        ("Wie oft ging gestern das Flurlicht an, ich meine abends", 1),
        ("I left at 8 yesterday, did the garage open after that?", 1),
        ("Ich bin gestern um 8 gegangen, ging danach das Garagentor auf?", 1),
        ("The desk lamp was on on Tuesday. Is it on now?", "on"),
        ("The garage was open yesterday, was it open today too?", 0),
        ("Kim was away yesterday. Did the garage open?", 2),
        ("The hall light was off yesterday, how long was it?", 23 * HOUR - 3 * MINUTE),
        ("I was away but the hall light came on, why?", iso("31 18:00")),
        ("It was cold yesterday, how much gas did we use?", 4),
        ("Since I have a headache, how warm is the study?", 21),
        ("I can't remember if I shut the garage", "closed"),
        ("Ich weiß nicht mehr, ob ich meine Haustür abgeschlossen habe", "locked"),
    ],
)
def test_a_remark_amends_or_completes_the_question(ask, question, value):
    answer = ask(question)
    assert (answer["status"], answer["value"]) == ("answered", value), answer["answer"]


def test_a_strange_word_may_have_been_the_period(ask):
    assert ask("how long was the desk lamp on, whitsun i mean")["value"] is None


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Did the front door stay closed yesterday?", "No, only partly."),
        ("Did the front door stay closed today?", "Yes."),
        ("Was the front door locked last night?", "Yes. The front door lock was locked for 6 hours"),
        ("Was the front door locked yesterday?", "No, only partly."),
        ("Was the Bordeaux lamp on all night on Monday?", "No, only partly."),
        ("Hat Max heute die Schreibtischlampe eingeschaltet?", "Nein."),
        ("Hat Kim heute die Schreibtischlampe eingeschaltet?", "Ja."),
        ("Was the desk lamp on for 3 hours yesterday?", "No."),
        ("Has the garage been closed for a week?", "No."),
        ("War Kim heute zu Hause?", "Ja."),
        ("Were all lights on today?", "No."),
        ("Did we use more than 3 m³ of gas yesterday?", "Yes."),
        ("Did we use more than 5000 litres of gas yesterday?", "No."),
        ("Was the freezer power above 2 kW yesterday?", "No."),
        ("Was the study above 70 degrees fahrenheit yesterday?", "Yes."),
        ("Was it below minus 5 in the garden yesterday?", "No."),
        ("Did the garage open while Max was away yesterday?", "Yes."),
        ("Why is the hall light on?", "The hall light is not on at present."),
        ("Why did the hall light come on at 3?", "The hall light turned on yesterday at 03:02."),
        ("Why did the hall light come on at 1:30?", "The hall light turned on on Sunday, 29 March at 01:30."),
    ],
)
def test_yes_or_no(ask, question, opening):
    assert ask(question)["answer"].startswith(opening)


def test_arming_is_no_alarm_and_a_net_meter_may_fall(own):
    alarm, net = "alarm_control_panel.a", "sensor.net"
    entities = [
        sample_home.entity(alarm, "Alarm"),
        sample_home.entity(net, "Energy", device_class="energy", state_class="total"),
    ]
    own.set_home({**DESCRIPTION, "entities": entities})
    states = {alarm: ["disarmed", "armed_away", "disarmed", "armed_home"], net: ["100", "105", "80", "82"]}
    changes = [
        sample_home.change(key, state, at(f"31 0{hour}:00"))
        for key in states
        for hour, state in enumerate(states[key])
    ]
    own.add_events({"changes": changes})
    questions = [
        "Did the alarm go off yesterday?",
        "How often was the alarm armed yesterday?",
        "Energy used yesterday",
    ]
    assert [own.ask(question, now=NOW)["value"] for question in questions] == [0, 2, -18]


def test_a_state_that_was_only_found_has_no_known_start(own):
    found = [sample_home.change(HALL, "on", at("1 19:50"), initial=True)]
    own.add_events({"changes": found})
    answer = own.ask("How long has the hall light been on?", now=NOW)
    assert (answer["status"], answer["value"]) == ("no_data", None)
    assert "was found on today at 19:50" in answer["answer"]


def test_a_long_list_is_cut_and_counted(own):
    lamps = [sample_home.entity(f"light.n{number}", f"Lamp {number}", "hall") for number in range(130)]
    own.set_home({**DESCRIPTION, "entities": lamps})
    own.add_events({"changes": [sample_home.change(e["entity_id"], "on", at("1 19:00")) for e in lamps]})
    for question in ("List all lights", "Which lights are on?", "Where are the lights?"):
        answer = own.ask(question, now=NOW)
        assert (len(answer["results"]), answer["total"]) == (100, 130)
    assert answer["answer"].endswith("Further ones: 126.")


def test_a_difference_of_counts_does_not_sound_like_a_factor(ask):
    assert "The first is 2 more." in ask("Did the garage open more often yesterday than today?")["answer"]


def test_what_is_known_only_of_the_present_is_not_told_of_the_past(ask):
    assert ask("Was anything wrong last week?")["answer"].endswith("That is how things stand now.")
    assert ask("What was the mood in the study while Kim was away?")["answer"].endswith("present mood.")


def test_the_askers_room_settles_a_choice(ask):
    assert ask("Is the light on?", area_id="study")["results"][0]["entity_id"] == STUDY


def test_a_comparison_gives_both_figures(ask):
    answer = ask("Was the desk lamp on longer this week than last?")
    assert [result["value"] for result in answer["results"]] == [2.75 * HOUR, 3 * HOUR]
    assert answer["answer"].startswith("No.") and "not over yet" in answer["answer"]


def test_a_chart_adds_up_to_the_figure(ask):
    bars, spans = (
        ask("How much gas did we use this week?")["chart"],
        ask("How long was the hall light on yesterday?")["chart"],
    )
    assert (bars["kind"], bars["unit"], [value for _, value in bars["points"]]) == ("bars", "m³", [3, 4, 1])
    assert (spans["kind"], [seconds for _, seconds in spans["points"]]) == ("spans", [180, 1200, 600])


def test_why_gives_the_recorded_chain(ask):
    answer = ask("Why did the hall light come on yesterday at 3?")
    assert answer["answer"] == (
        "The hall light turned on yesterday at 03:02. That was the automation “Night path”. "
        "It runs when the hall motion sensor detects motion, as at 03:02."
    )
    assert [(r["entity_id"], r["cause"]["kind"]) for r in answer["results"]] == [
        (HALL, "automation"),
        (MOTION, "device"),
    ]
    assert "Kim, through Home Assistant" in ask("Who turned the desk lamp on?")["answer"]
    assert "am Gerät selbst" in ask("Warum ging das Flurlicht gestern um 6 an?")["answer"]


@pytest.mark.parametrize(
    ("question", "actions"),
    [
        ("What usually happens in the living room in the evening?", {sample_home.LAMP}),
        ("What is typical at 22:30?", {sample_home.BLIND}),
        ("Was passiert, wenn der Fernseher angeht?", {sample_home.LAMP}),
        ("What usually turns the kitchen light on?", {sample_home.LIGHT}),
    ],
)
def test_habits(learned, question, actions):
    results = learned.ask(question, now="2026-04-06T00:00")["results"]
    assert {result["action"]["entity_id"] for result in results} & actions == actions
    assert results[0]["action"]["entity_id"] in actions


def test_moods_preferences_findings_and_documents(own, write):
    own.set_mood("focus", "study")
    assert own.ask("What is the mood in the study?")["value"] == "focus"
    own.remember("For relaxing I like the desk lamp")
    assert "For relaxing I like the desk lamp" in own.ask("What do I like for relaxing?")["answer"]
    assert own.ask("Is anything wrong?")["value"] == 0
    broken = sample_home.entity("automation.old", "Old rule", controls=[{"entity_id": "light.gone"}])
    own.set_home(sample_home.description(entities=[broken]))
    assert "„Old rule“" in own.ask("Stimmt etwas nicht?")["answer"]
    question = "What does E24 mean on the dishwasher?"
    assert own.ask(question)["status"] == "no_data"
    own.documents.add(
        [write("dishwasher.md", "# Dishwasher faults\n\nE24 means that the drain is blocked.\n")]
    )
    answer = own.ask(question)
    assert "drain is blocked" in answer["answer"] and answer["sources"][0]["file"] == "dishwasher.md"


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_example_questions_are_understood(shared, ask, language):
    questions = shared.example_questions(language=language)["questions"]
    answers = [ask(question) for question in questions]
    assert len(questions) == 8 and {answer["language"] for answer in answers} == {language}
    assert [answer["hypothesis"]["confidence"] for answer in answers] == ["high"] * 8


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"question": " "}, "must not be empty"),
        ({"question": "a" * 501}, "500"),
        ({"question": "a", "now": "soon"}, "now"),
    ],
)
def test_bad_input_is_named(shared, fields, told):
    with pytest.raises(CopilotError, match=told):
        shared.ask(**fields)


_PIECES = [
    "hall light",
    "gas",
    "study temperature",
    "door",
    "the garage opened",
    "Kim came home",
    "Kim",
    "3",
    "99999",
    "24:00",
    "31.2.",
    "2026-13-01",
    "-",
    "7.5",
]


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_heap_of_words_gets_a_sound_answer(shared, language):
    sections = (each for name, each in read_data(language).items() if name.startswith("phrases_"))
    one_of_each = sorted(
        {next(spellings(listed.split(",")[0])) for each in sections for listed in each.values()} - {""}
    )

    @settings(max_examples=400)
    @given(st.lists(st.sampled_from(one_of_each) | st.sampled_from(_PIECES), min_size=1, max_size=7))
    def check(words):
        answer = shared.ask(" ".join(words), now=NOW, conversation_id=str(len(words)))
        assert answer["answer"] and answer["validation"]["passed"] and not answer["warnings"]

    check()
