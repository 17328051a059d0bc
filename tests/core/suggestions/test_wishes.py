import json
import shutil
from random import Random

import pytest

from copilot_core.copilot import Copilot, Scope
from copilot_core.suggestions import store
from tests.core.suggestions.flat import DESCRIPTION, FREEZER, LAMP, NOW, PHONE

KIM, MAX, ADMIN = Scope("kim"), Scope("max"), Scope("kim", admin=True)
FREEZER_WISH = "Warn me if the freezer gets above -15"
TO_KIM = "send a notice to Kim's phone"
READ = {
    "Turn off the radiator when its window has been open for 5 minutes": (
        "When the study window has been open for 5 minutes, switch off the study radiator."
    ),
    "Tell me when the washing machine is finished": f"When the washing machine has finished, {TO_KIM}.",
    FREEZER_WISH: f"When the freezer's temperature rises above -15 °C, {TO_KIM}.",
    "Tell me when the bathroom humidity hits 80%": f"When the bathroom humidity rises to 80 %, {TO_KIM}.",
    "Tell me when the bathroom humidity hits 30%": f"When the bathroom humidity falls to 30 %, {TO_KIM}.",
    "If the doorbell rings while I'm home alone, text me, it creeps me out": (
        f"When the doorbell is pressed, {TO_KIM}, but only if Kim is at home and if Max is away."
    ),
    "While the study window is open, keep the radiator off": (
        "When the study window opens, switch off the study radiator. "
        "When the study window closes, set the study radiator to heat."
    ),
    "Hall light on at 20% when there is motion at night, and off after 3 minutes without motion": (
        "When the hall motion sensor detects motion, switch on the hall light (20% brightness), but "
        "only between "
        "22:00 and 06:00. When the hall motion sensor has been clear for 3 minutes, switch off the "
        "hall light."
    ),
    "Run the bathroom fan above 70% humidity, and stop it when it's back under 60": (
        "When the bathroom humidity rises above 70 %, switch on the bathroom fan. "
        "When the bathroom humidity falls below 60 %, switch off the bathroom fan."
    ),
    "On weekdays put the coffee machine on at 6:30, at weekends at 8am": (
        "At 06:30, switch on the coffee machine, but only on workdays. "
        "At 08:00, switch on the coffee machine, but only at weekends."
    ),
    "Close the blind 20 minutes after sunset, it gets draughty": (
        "20 minutes after sunset, close the living room blind."
    ),
    "Never leave the coffee machine on for more than an hour": (
        "When the coffee machine has been on for 60 minutes, switch off the coffee machine."
    ),
    "When the last person leaves, turn off all lights": (
        "When the last person leaves, switch off the hall light and the floor lamp."
    ),
    "Opening the front door after dark should put the hall light on for two minutes": (
        "When the front door opens, switch on the hall light, and 2 minutes later switch off the hall light, "
        "but only if the sun is down."
    ),
    "Dim the floor lamp to 30% when the TV comes on, but not between 8am and 6pm": (
        "When the living room TV turns on, set the floor lamp to 30% brightness, but only between "
        "18:00 and 08:00."
    ),
    "Fridays at midnight turn the floor lamp off": (
        "At 00:00, switch off the floor lamp, but only on Saturdays."
    ),
    "Remind Max to put the bins out every Tuesday at 8pm": (
        "At 20:00, send the notice “Reminder: put the bins out” to Max's phone, but only on Tuesdays."
    ),
    "On the first of every month at 9am send me the freezer temperature": (
        "At 09:00, send a notice with the freezer's temperature to Kim's phone, but only on day 1 of "
        "the month."
    ),
    'When the washing machine is done, have the kitchen speaker say "Laundry is done"': (
        "When the washing machine has finished, announce “Laundry is done” on the kitchen speaker."
    ),
    "Tell me when the front door opens. Once a day is plenty.": (
        f"When the front door opens, {TO_KIM}, but only once a day."
    ),
    "Floor lamp on at sunset from 1 December to 6 January": (
        "At sunset, switch on the floor lamp, but only from 1 December to 6 January."
    ),
    "Turn off all lights at midnight, except the hall light": "At 00:00, switch off the floor lamp.",
    "Turn off all lights at midnight, except in the living room": "At 00:00, switch off the hall light.",
    "Radiator in the study to 23 at 6:15am, then it can go down to 18 at 8": (
        "At 06:15, set the study radiator to 23°. At 08:00, set the study radiator to 18°."
    ),
    "Coffee machine on at 6am and off at 8am, only on weekdays": (
        "At 06:00, switch on the coffee machine, but only on workdays. "
        "At 08:00, switch off the coffee machine, but only on workdays."
    ),
    "Turn off the floor lamp at 11pm or when I leave": (
        "When the time comes (at 23:00) or Kim leaves, switch off the floor lamp."
    ),
    "Tell me when the window opens, then turn the radiator off 5 minutes later": (
        f"When the study window opens, {TO_KIM}, and 5 minutes later switch off the study radiator."
    ),
    "Stell die Heizung im Arbeitszimmer um 6 Uhr auf 21 Grad ein": (
        "Um 06:00 Uhr „Study radiator“ auf Heizen stellen (21°)."
    ),
    "Sag mir Bescheid, wenn die Waschmaschine fertig ist": (
        "Wenn „Washing machine“ fertig ist: eine Nachricht an Kim's phone senden."
    ),
    "Schalte die Heizung im Arbeitszimmer aus, wenn das Fenster 5 Minuten offen ist": (
        "Wenn „Study window“ seit 5 Minuten offen ist: „Study radiator“ ausschalten."
    ),
    "Steigt die Luftfeuchtigkeit im Bad über 70 %, mach den Lüfter zehn Minuten an": (
        "Wenn „Bathroom humidity“ über 70 % steigt: „Bathroom fan“ einschalten und nach 10 Minuten "
        "„Bathroom fan“ ausschalten."
    ),
    "Flurlicht bei Bewegung an, nach 5 Minuten ohne Bewegung wieder aus": (
        "Wenn „Hall motion“ Bewegung meldet: „Hall light“ einschalten. "
        "Wenn „Hall motion“ seit 5 Minuten ruhig ist: „Hall light“ ausschalten."
    ),
    "Wenn es klingelt, schreib mir. Aber nur, wenn ich nicht da bin.": (
        "Wenn „Doorbell“ gedrückt wird: eine Nachricht an Kim's phone senden, aber nur wenn Kim "
        "unterwegs ist."
    ),
}


@pytest.fixture(scope="module")
def shared(flat_folder, tmp_path_factory):
    """It keeps every wish, however many."""
    folder = shutil.copytree(flat_folder, tmp_path_factory.mktemp("wished") / "data")
    with pytest.MonkeyPatch.context() as patch, Copilot(folder) as copilot:
        patch.setattr(store, "MOST_OPEN_WISHES", 1000)
        yield copilot


def wish(copilot, text, scope=ADMIN, **options):
    return copilot.ask(text, scope=scope, now=NOW, **options)


def made(answer):
    return next((each["suggestion"] for each in answer["results"] if each["type"] == "suggestion"), None)


def wishes(copilot, scope=ADMIN):
    return [each for each in copilot.suggestions(scope=scope)["suggestions"] if each["kind"] == "wish"]


@pytest.mark.parametrize("text", READ)
def test_a_wish_becomes_its_automation(shared, text):
    answer = wish(shared, text)
    assert (made(answer) or {"title": answer["answer"]})["title"] == READ[text]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Turn the hall light on for a bit when the door opens", "“a bit”"),
        ("Tell me when the washing machine is done. At most twice a week.", "did not understand"),
        ("Open the blind at sunrise, but never before 7:30", "“never before 7:30”"),
        ("Turn on the floor lamp at sunset until 6 January", "“until 6 January”"),
        ("Turn on the floor lamp at sunset, like slowly over 15 minutes", "slowly over 15 minutes"),
        ("Turn off the heating when the first person leaves", "did not quite understand"),
        ("Wenn das Fenster aufgeht, Heizung aus. Sobald es zu ist, das von vorhin.", "nicht verstanden"),
        ("Turn the sauna on at 6pm", "nothing here like “sauna”"),
        ("Turn my leds on at 6pm", "“leds”"),
        ("Turn down the thermostat at 10pm", "To what should"),
        ("Turn off the floor lamp tomorrow at 10pm", "runs again and again"),
        ("Turn off the hall light after 9 days", "from a second to a week"),
        ("Lock the front door at 11pm", "do not write automations that operate locks"),
        ("When we leave, lights off and lock the door", "do not write automations that operate locks"),
        ("Schließ die Haustür um 23 Uhr ab", "keine Automationen, die Schlösser"),
    ],
)
def test_what_is_not_understood_whole_or_is_unsafe_makes_nothing(shared, text, reason):
    answer = wish(shared, text)
    assert reason in answer["answer"]
    assert (made(answer), answer["confidence"]) == (None, 0)


@pytest.mark.parametrize(
    "text",
    [
        "When the doorbell rings turn on the hall light or the floor lamp",
        "Dim the floor lamp by 20% at 10pm",
        "Coffee machine on at 6am and off at 8am. Only if I'm home.",
        "Tell me if the window is still open at 10pm or when we leave",
        "Tell Max when I leave, and tell me when he leaves",
        "Tell me if the door hasn't opened by 10am",
        "Turn off the fan when the door opens, otherwise turn it on",
        "Turn the floor lamp on before sunset",
        "Turn off the hall light when an automation turns it on",
        "Set the thermostat to 21 in the morning and 17 in the evening",
        "Stop turning on the hall light when there's motion",
        "Turn the hall light on at sunset, except on holidays",
        "Turn the coffee machine on when I wake up",
        "Turn off the floor lamp at 10pm, no, 11pm",
        "Turn off the floor lamp at 10pm. The hall light too.",
    ],
)
def test_a_wish_that_is_near_one_we_know_is_not_taken_for_it(shared, text):
    assert made(wish(shared, text)) is None


@pytest.mark.parametrize(
    "text",
    [
        "Tell me when the washing machine finished",
        "Tell me if the front door is open",
        "Does the hall light come on at sunset?",
        "Turn off the hall light",
        "Sag mir, wann die Waschmaschine fertig war",
        "The hall light should come on at sunset but it doesn't",
    ],
)
def test_a_question_or_an_order_for_now_is_no_wish(shared, text):
    assert (
        wish(shared, text)["hypothesis"]["primary_intent"]
        != wish(shared, FREEZER_WISH)["hypothesis"]["primary_intent"]
    )


def test_no_order_of_words_breaks_the_reading(shared):
    random, texts = Random(4), [text.split() for text in READ]
    for _ in range(150):
        one, other = random.sample(texts, 2)
        words = [*one[: random.randrange(len(one))], *other[random.randrange(len(other)) :]]
        words.insert(random.randrange(len(words) + 1), random.choice(one))
        assert wish(shared, " ".join(words))["answer"]


def test_a_wish_waits_first_in_the_list_with_its_replay_and_outlasts_learning(flat):
    answer = wish(flat, FREEZER_WISH)
    assert "This would have told you 4 times in 4 weeks." in answer["answer"]
    assert made(answer)["automation"]["actions"][0]["target"] == {"entity_id": PHONE}
    wish(flat, "Notify me when the freezer is warmer than minus 15 degrees")
    flat.learn()
    first = flat.suggestions()["suggestions"][0]
    assert (first["id"], first["status"], len(wishes(flat))) == (made(answer)["id"], "open", 1)


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("Tell me when the study window opens or the TV comes on", 56),
        ("Tell me when the study window opens or the TV comes on, at most once a day", 28),
        ("Floor lamp on at 8pm from 1 December to 2 March", 8),
        ("Floor lamp on at 8pm on the 3rd of every month", 1),
    ],
)
def test_the_replay_keeps_to_the_days(shared, text, runs):
    assert made(wish(shared, text))["replay"]["runs"] == runs


def test_a_choice_is_asked_back_and_completes_the_wish(flat):
    asked = wish(flat, "Turn on the light at 7pm")
    assert (asked["status"], wishes(flat)) == ("clarify", [])
    answer = wish(flat, "Floor lamp", conversation_id=asked["conversation_id"])
    assert made(answer)["action"]["entity_id"] == LAMP


def test_without_a_phone_the_notice_is_shown_in_home_assistant(flat):
    entities = [each for each in DESCRIPTION["entities"] if each["entity_id"] != PHONE]
    flat.set_home({**DESCRIPTION, "entities": entities})
    suggestion = made(wish(flat, FREEZER_WISH))
    assert suggestion["automation"]["actions"][0]["action"] == "persistent_notification.create"
    assert [each["kind"] for each in suggestion["warnings"]] == ["no_phone"]


def test_a_wish_is_for_its_asker_and_admins_and_names_only_what_the_asker_sees(flat):
    assert "until an admin confirms" in wish(flat, FREEZER_WISH, MAX)["answer"]
    assert [len(wishes(flat, scope)) for scope in (MAX, KIM, ADMIN)] == [1, 0, 1]
    for text in ("Tell me when Kim comes home", "Tell me when nobody is home"):
        assert made(wish(flat, text, MAX)) is None
    assert made(wish(flat, FREEZER_WISH, Scope("max", entity_ids=frozenset({LAMP})))) is None


def test_the_words_of_a_notice_never_become_a_template(flat):
    suggestion = made(wish(flat, "At 8pm remind me \"{{ states('lock.front_door') }} {% now %} ok\""))
    assert "{" not in json.dumps(suggestion["automation"]["actions"][0]["data"]["message"])


@pytest.mark.parametrize("entity_id", [FREEZER, "person.max"])
def test_forgetting_its_sensor_or_its_asker_erases_a_wish(flat, sql, entity_id):
    wish(flat, FREEZER_WISH, MAX)
    flat.forget(entity_ids=[entity_id])
    assert sql("SELECT * FROM decisions") == []


def test_only_so_many_wishes_wait(flat, monkeypatch):
    monkeypatch.setattr(store, "MOST_OPEN_WISHES", 1)
    wish(flat, FREEZER_WISH)
    assert "waiting already" in wish(flat, "Turn on the floor lamp at sunset")["answer"]
    assert len(wishes(flat)) == 1
