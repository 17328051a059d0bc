"""The conversation agent, the tools for other agents, and the progress of a question."""

import json

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_bytes
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_copilot.llm import REPLY_BYTES
from tests.integration.harness import (
    DOMAIN,
    LIGHT,
    MOTION,
    Browser,
    add_device,
    add_entity,
    add_hall_with_a_habit,
    broken_automation,
    flip,
    limit_reading,
    set_up_component,
)

AGENT = "conversation.home_copilot"
BEDROOM, VAULT, NURSERY, ROBIN = "light.bedroom", "light.vault", "light.nursery", "person.robin"
HINT = "I only see what is exposed to Assist. That is set under Settings, Voice assistants, Expose."
HOW_OFTEN = "How often was the {} switched on in the last 24 hours?"


@pytest.fixture
async def home(hass, copilot, hass_admin_user):
    """The hall light came on twice and the bedroom light three times. Robin, an admin, came home once."""
    for entity_id, name, area in (
        (LIGHT, "Hall light", "Hall"),
        (BEDROOM, "Bedroom light", "Bedroom"),
        (VAULT, "Vault light", "Hall"),
        (NURSERY, "Nursery light", "Hall"),
    ):
        add_entity(hass, entity_id, "off", {"friendly_name": name}, area=area, original_name=name)
    add_entity(hass, ROBIN, "not_home", {"friendly_name": "Robin", "user_id": hass_admin_user.id})
    async_expose_entity(hass, conversation.DOMAIN, VAULT, False)
    async_expose_entity(hass, conversation.DOMAIN, ROBIN, True)
    await copilot.set_up(excluded_patterns=[NURSERY])
    for entity_id, times in ((LIGHT, 4), (BEDROOM, 6), (VAULT, 15)):
        flip(hass, entity_id, times)
    hass.states.async_set(ROBIN, "home", hass.states.get(ROBIN).attributes)


@pytest.fixture
def say(hass, home):
    async def converse(text, after=None, *, user=None, language="en", **speaker):
        context = Context(user_id=user and user.id)
        return await conversation.async_converse(
            hass, text, after and after.conversation_id, context, language, AGENT, **speaker
        )

    return converse


def speech(result):
    return result.response.speech["plain"]["speech"]


def last_question(copilot):
    return [body for route, body in copilot.sent if route == "ask"][-1]


async def use_tool(hass, tool, user=None, **arguments):
    context = llm.LLMContext("test", Context(user_id=user and user.id), "en", conversation.DOMAIN, None)
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    return await api.async_call_tool(llm.ToolInput(f"{DOMAIN}__{tool}", arguments))


async def test_it_asks_back_keeps_listening_and_knows_where_the_satellite_is(hass, copilot, say):
    asked_back = await say(HOW_OFTEN.format("light"))
    assert asked_back.continue_conversation
    assert "hall" in speech(asked_back).lower()

    answered = await say("the bedroom light", asked_back)
    assert not answered.continue_conversation
    assert "3 times" in speech(answered)

    in_german = await say("Wie oft ging das Licht im Flur in den letzten 24 Stunden an?", language="de-CH")
    assert in_german.response.language == "de"
    assert "mal" in speech(in_german).lower()

    speaker = add_device(hass, "Speaker", area_id="bedroom")
    satellite = add_entity(hass, "assist_satellite.speaker", device_id=speaker.id)
    for place in ({"device_id": speaker.id}, {"satellite_id": satellite.entity_id}):
        assert "3 times" in speech(await say(HOW_OFTEN.format("light in here"), **place))


async def test_orders_go_to_home_assistant_also_while_the_sidecar_is_down(hass, copilot, say):
    switched = async_mock_service(hass, "light", "turn_on")
    sentence = {"trigger": "conversation", "command": "how is the party going"}
    await set_up_component(
        hass, "automation", [{"triggers": [sentence], "actions": [{"set_conversation_response": "Loudly"}]}]
    )

    await say("Turn on the hall light")
    await say("Turn on the bedroom light", await say(HOW_OFTEN.format("light")))
    assert [call.data["entity_id"] for call in switched] == [[LIGHT], [BEDROOM]]
    assert speech(await say("How is the party going?")) == "Loudly"
    assert (await say("Turn on the vault light")).response.error_code
    await say("Hall light on?")
    assert ":" in speech(await say("What time is it?"))
    assert (await say("Who wrote Hamlet?")).response.error_code is None
    assert len(switched) == 2

    asked_back = await say(HOW_OFTEN.format("light"))
    await copilot.kill_sidecar()
    # To Home Assistant's agent, a bare name means "turn it on".
    assert "sidecar is not available" in speech(await say("the bedroom light", asked_back))
    await say("Schalte Hall light ein", language="de")
    assert len(switched) == 3
    assert "sidecar is not available" in speech(await say(HOW_OFTEN.format("hall light")))
    assert "nicht erreichbar" in speech(await say("Wie oft ging das Licht an?", language="de"))
    assert (await use_tool(hass, "ask", question="Why?")).error


DESK, SPOTS, DOOR = "light.desk", ("light.spot_left", "light.spot_right"), "lock.door"
ON, OFF = "light.turn_on", "light.turn_off"
# What is said, what the last of it switches, and how the last reply begins.
DIALOGUES = {
    "en": [
        ("Turn on the hall light|Is the desk lamp on?|turn it off", [(OFF, DESK)], "Done: Desk lamp"),
        ("Is the desk lamp on?|Turn on the hall light|Can you turn it off again?", [(OFF, LIGHT)], "Done"),
        ("Is the desk lamp on?|shut that off|OK, turn it back on", [(ON, DESK)], "Done"),
        ("Is the desk lamp on?|set it to 50%", [(ON, DESK)], "Done"),
        ("Is the desk lamp on?|Turn on the hall light|Is it on?", [], "No. The hall light"),
        ("Turn on the hall light|Which lights are on?|turn them off", [(OFF, DESK), (OFF, SPOTS[1])], "Done"),
        ("Which lights are on?|turn it off", [], "Which one do you mean: Desk lamp, Spot"),
        ("Which lights are on?|turn it off|the spot", [(OFF, SPOTS[1])], "Done: Spot"),
        ("Which lights are on?|turn it off|both", [(OFF, DESK), (OFF, SPOTS[1])], "Done"),
        ("Which lights are on?|turn it off|never mind", [], ""),
        ("Is the spot in the attic on?|turn it off", [(OFF, SPOTS[1])], "Done"),
        ("Turn on the lights in the study|turn it off", [(OFF, DESK), (OFF, SPOTS[0])], "Done"),
        ("Turn on the hall light|Is the sauna on?|turn it off", [], "Which device"),
        ("Turn on the hall light|Turn on the vault light|turn it off", [], "Which device"),
        ("Turn on the hall light|Is the light on?|turn it off", [], "Which device"),
        ("Turn on the hall light|What time is it?|turn it off|the desk lamp", [(OFF, DESK)], "Turned off"),
        ("Turn on the hall light|Is the desk lamp on?|kill it", [], ""),
        ("Is the door locked?|turn it off", [], "I cannot do that with Door"),
        ("Is the door locked?|unlock it", [("lock.unlock", DOOR)], "Done"),
        ("Is the desk lamp on?|it", [], ""),
        ("Is the desk lamp on?|don't turn it off", [], ""),
        ("Is the desk lamp on?|why did you turn it on", [], ""),
        ("Turn on the nursery light|Is it on?", [], "Which device"),
    ],
    "de": [
        ("Schalte Hall light ein|Ist Desk lamp an?|mach sie aus", [(OFF, DESK)], "Erledigt: Desk lamp"),
        ("Ist Desk lamp an?|Schalte Hall light ein|Schalte es wieder aus", [(OFF, LIGHT)], "Erledigt"),
        ("Ist Desk lamp an?|Kannst du die bitte ausschalten?", [(OFF, DESK)], "Erledigt"),
        ("Ist Desk lamp an?|Schalte Hall light ein|Ist es an?", [], "Nein. „Hall light“"),
        ("Welche Lichter sind an?|mach sie aus", [(OFF, DESK), (OFF, SPOTS[1])], "Erledigt"),
        ("Welche Lichter sind an?|mach es aus|den Spot", [(OFF, SPOTS[1])], "Erledigt"),
        ("Ist Desk lamp an?|mach das Gartenlicht aus", [], ""),
        ("Ist Desk lamp an?|Schalten Sie sie aus", [(OFF, DESK)], "Erledigt"),
        ("mach es aus", [], "Welches Gerät"),
        ("mach es aus|Desk lamp", [(OFF, DESK)], ""),
    ],
}


@pytest.fixture
async def switched(hass, copilot, home):
    """Adds things of one name, and returns the list of what is switched."""
    await set_up_component(hass, "light", [])
    for entity_id, state, name, area in (
        (DESK, "on", "Desk lamp", "Study"),
        (SPOTS[0], "off", "Spot", "Study"),
        (SPOTS[1], "on", "Spot", "Attic"),
        (DOOR, "locked", "Door", "Hall"),
    ):
        add_entity(hass, entity_id, state, {"friendly_name": name}, area=area, original_name=name)
        async_expose_entity(hass, conversation.DOMAIN, entity_id, True)
    await copilot.settle()
    calls = []

    @callback
    def note(call):
        calls.extend((f"{call.domain}.{call.service}", key) for key in cv.ensure_list(call.data["entity_id"]))

    for service in (ON, OFF, "lock.lock", "lock.unlock"):
        hass.services.async_register(*service.split("."), note)
    return calls


@pytest.mark.parametrize("language", DIALOGUES)
async def test_it_and_them_are_what_was_last_spoken_of(copilot, say, switched, language):
    heard = []
    for dialogue, _, beginning in DIALOGUES[language]:
        result = None
        for text in dialogue.split("|"):
            switched.clear()
            result = await say(text, result, language=language)
        said = speech(result) if result.response.speech else ""
        heard.append((dialogue, sorted(switched), beginning if said.startswith(beginning) else said))
    assert heard == DIALOGUES[language]
    assert NURSERY not in copilot.everything_sent


async def test_it_follows_an_order_that_never_reached_us_and_needs_no_sidecar(hass, copilot, say, switched):
    asked = await say("Is the desk lamp on?")
    await conversation.async_converse(
        hass,
        "Turn on the hall light",
        asked.conversation_id,
        Context(),
        "en",
        conversation.HOME_ASSISTANT_AGENT,
    )
    await copilot.kill_sidecar()
    await say("turn it off", asked)
    await say("Is the desk lamp on?", asked)
    await say("turn it off", asked)
    assert switched == [(ON, LIGHT), (OFF, LIGHT)]


async def test_nothing_of_an_unexposed_entity_or_another_person_leaks(
    hass, copilot, say, hass_ws_client, hass_admin_user, hass_read_only_user, hass_read_only_access_token
):
    about_the_vault = (
        HOW_OFTEN.format("light"),
        HOW_OFTEN.format("lights in the hall").replace("was", "were"),
        "Which light was switched on most often in the last 24 hours?",
        "Which lights are on?",
        "What is in the hall?",
    )
    admin = Browser(await hass_ws_client(hass))
    member = Browser(await hass_ws_client(hass, hass_read_only_access_token))
    limit_reading(hass_read_only_user, LIGHT, BEDROOM, NURSERY, ROBIN)

    async def heard_by_others(question):
        """Every answer, choice, source and event that reaches somebody who is no admin."""
        heard = [
            await member.ask(question),
            await copilot.call("ask", hass_read_only_user, question=question),
        ]
        for user in (None, hass_read_only_user):
            heard.append((await say(question, user=user)).as_dict())
            heard.append((await use_tool(hass, "ask", user, question=question)).data)
        return json.dumps(heard).lower()

    for question in about_the_vault:
        assert "vault" in json.dumps(await admin.ask(question)).lower(), question
        assert "vault" not in await heard_by_others(question), question
        assert "vault" not in speech(await say(question, user=hass_admin_user)).lower(), question

    assert "Robin" in speech(await say("Who is home?", user=hass_admin_user))
    assert "robin" not in await heard_by_others("Who is home?")
    assert "Robin is" not in speech(await say("Where is Robin?"))
    for question in ("Is Robin home?", "When did Robin come home?", HOW_OFTEN.format("vault light")):
        assert (await admin.ask(question))[-1]["data"]["status"] == "answered"
        assert '"answered"' not in await heard_by_others(question), question

    # Knowing the id of an admin's conversation is no way into it.
    [*_, earlier] = await admin.ask(HOW_OFTEN.format("vault light"))
    follow_up = await member.ask(
        "And in the last 2 days?", conversation_id=earlier["data"]["conversation_id"]
    )
    assert "vault" not in json.dumps(follow_up).lower()
    assert NURSERY not in copilot.everything_sent


@pytest.mark.parametrize("recorder_config", [{"exclude": {"domains": ["light"]}}])
async def test_the_hint_to_expose_is_the_same_whether_or_not_something_is_hidden(hass, copilot, say):
    questions = (
        "Is the front door locked?",
        "How much gas did we use today?",
        "What controls the hall light?",
    )

    async def heard():
        spoken = [speech(await say(question)) for question in questions]
        return spoken, [(await use_tool(hass, "ask", question=question)).data for question in questions]

    spoken, replies = without = await heard()
    add_entity(hass, "lock.front_door", "locked", {"friendly_name": "Front door"})
    add_entity(hass, "sensor.gas", "5", {"device_class": "gas", "unit_of_measurement": "m³"})
    trigger = {"trigger": "state", "entity_id": LIGHT}
    await set_up_component(hass, "automation", [{"alias": "Echo", "triggers": [trigger], "actions": []}])

    assert await heard() == without
    assert [text for text in spoken if not text.endswith(HINT)] == []
    assert [reply["hint"] for reply in replies] == [HINT] * len(questions)
    assert "Sprachassistenten" in speech(await say("Ist die Haustür abgeschlossen?", language="de"))
    assert HINT not in (await copilot.call("ask", question="Is the sauna on?"))["answer"]

    async_expose_entity(hass, conversation.DOMAIN, "lock.front_door", True)
    assert HINT not in speech(await say(questions[0]))
    assert "hint" not in (await use_tool(hass, "ask", question=questions[0])).data


async def test_tools_stay_small_in_a_large_home_and_count_the_rest(hass, copilot):
    hass.loop.set_debug(False)  # Its checks would take longer than the test.
    for number in range(5000):
        entity_id, name = f"light.lamp_{number}", {"friendly_name": f"Lamp {number} beside the north window"}
        if number < 90:
            add_entity(hass, entity_id, "on", name, area="Attic")
        else:
            hass.states.async_set(entity_id, "on", name)
    await copilot.set_up()

    everywhere = (await use_tool(hass, "ask", question="Which lights are on?")).data
    attic = (await use_tool(hass, "ask", question="What is in the attic?")).data

    assert all(REPLY_BYTES / 2 < len(json_bytes(reply)) <= REPLY_BYTES for reply in (everywhere, attic))
    assert everywhere["value"] == 5000
    assert len(everywhere["results"]) + everywhere["not_shown"] == 5000
    assert len(attic["results"]) + attic["not_shown"] == 90


async def test_each_tool_gives_what_assist_may_see(hass, copilot, tmp_path):
    await add_hall_with_a_habit(hass)
    await set_up_component(hass, "automation", [broken_automation("Dusk")])
    await copilot.set_up()
    hass.config.allowlist_external_dirs = {str(tmp_path)}
    (tmp_path / "hood.md").write_text("# Filter\n\nRinse the grease filter every month.")
    await copilot.call("add_document", path=str(tmp_path / "hood.md"))
    assert (await use_tool(hass, "search_documents", text="grease filter")).data["results"] == []
    await copilot.call("add_document", path=str(tmp_path / "hood.md"), shared=True)

    passages = (await use_tool(hass, "search_documents", text="grease filter")).data
    assert (passages["found"], passages["results"][0]["file"]) == (True, "hood.md")

    assert (await copilot.call("list_findings"))["findings"]
    unexposed = (await use_tool(hass, "list_findings")).data
    assert (unexposed["findings"], unexposed["not_shown"]) == ([], 0)

    async_expose_entity(hass, conversation.DOMAIN, MOTION, True)
    assert (await use_tool(hass, "list_habits", text=None)).data["habits"]
    async_expose_entity(hass, conversation.DOMAIN, LIGHT, False)
    hidden = (await use_tool(hass, "list_habits", text="hall")).data
    assert hidden == {"habits": [], "not_shown": 0, "hint": HINT}

    for arguments in ({}, {"question": ["a", "list"]}, {"question": "Why?", "scope": {"admin": True}}):
        assert (await use_tool(hass, "ask", **arguments)).error


@pytest.mark.parametrize(
    ("language", "wish"),
    [
        ("en", "Turn on the hall light at 7pm"),
        ("en", "Turn on the hall light when the bedroom light turns on"),
        ("de", "Schalte das Licht im Flur um 19 Uhr ein"),
    ],
)
async def test_a_wish_becomes_a_suggestion_and_switches_nothing(hass, copilot, say, language, wish):
    calls = async_mock_service(hass, "light", "turn_on")
    await say(wish, language=language)
    (suggestion,) = (await copilot.call("list_suggestions"))["suggestions"]
    assert (suggestion["kind"], suggestion["action"], calls) == (
        "wish",
        {"entity_id": LIGHT, "state": "on"},
        [],
    )
