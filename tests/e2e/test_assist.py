"""Asking, being asked back and answering, in Home Assistant's own Assist dialog."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from devtools.browser import send

UNUSED_PARTS = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")
UNUSED_PARTS += ("wake_word_entity", "wake_word_id")
# The number of times comes from the action, which is asked the whole question at once.
WHOLE_QUESTION = "How often was the bathroom light switched on last week?"


@contextmanager
def assist_dialog(page, language):
    """Makes Home CoPilot the preferred assistant for a while, and yields a function that talks to it."""
    usual = send(page, "assist_pipeline/pipeline/list")["preferred_pipeline"]
    ours = send(
        page,
        "assist_pipeline/pipeline/create",
        name="Home CoPilot",
        language=language,
        conversation_engine="conversation.home_copilot",
        conversation_language=language,
        **dict.fromkeys(UNUSED_PARTS),
    )["id"]
    send(page, "assist_pipeline/pipeline/set_preferred", pipeline_id=ours)
    try:
        page.goto("/home/overview?conversation=1")
        chat = page.locator("ha-assist-chat")

        def say(text):
            chat.get_by_role("textbox").fill(text)
            page.keyboard.press("Enter")
            expect(chat.locator(".message.user").last).to_have_text(text)
            return chat.locator(".message.hass").last

        yield say
    finally:
        send(page, "assist_pipeline/pipeline/set_preferred", pipeline_id=usual)
        send(page, "assist_pipeline/pipeline/delete", pipeline_id=ours)


@pytest.mark.parametrize(
    ("language", "question", "joint", "reply", "times"),
    [
        ("en", "How often was the light switched on last week?", " or ", "the bathroom light", "{} times"),
        ("de", "Wie oft ging letzte Woche das Licht an?", " oder ", "das Licht im Bad", "{}.?mal"),
    ],
)
def test_it_asks_back_and_answers(demo, open_page, language, question, joint, reply, times):
    count = demo.ha.ask("home_copilot.ask", question=WHOLE_QUESTION)["value"]
    assert count > 2

    with assist_dialog(open_page(language=language), language) as say:
        expect(say(question)).to_contain_text(
            re.compile(f"(light|lamp).*{joint}.*(light|lamp)", re.IGNORECASE)
        )
        expect(say(reply)).to_contain_text(re.compile(times.format(count), re.IGNORECASE))


@pytest.mark.parametrize(
    ("language", "order", "question", "referring"),
    [
        ("en", "Turn on the bathroom light", "Is the bedside lamp on?", "turn it off"),
        ("de", "Schalte Bathroom light ein", "Ist Bedside lamp an?", "mach sie aus"),
    ],
)
def test_it_is_the_thing_that_was_asked_about(demo, language, order, question, referring):
    lights = ("light.bathroom", "light.bedside_lamp")
    before = {light: demo.ha.state(light) for light in lights}
    demo.ha.call("demo_home.report", entity_id="light.bedside_lamp", state="on")

    talk = {"language": language, "agent_id": "conversation.home_copilot"}
    for text in (order, question, referring):
        talk["conversation_id"] = demo.ha.api("conversation/process", {**talk, "text": text})[
            "conversation_id"
        ]

    assert list(map(demo.ha.state, lights)) == ["on", "off"]
    for light, state in before.items():
        demo.ha.call("demo_home.report", entity_id=light, state=state)
