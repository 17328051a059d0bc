"""Asking in the card."""

import json
import re

import pytest
from playwright.sync_api import expect


def ask(card, question):
    card.get_by_role("textbox").fill(question)
    card.get_by_role("textbox").press("Enter")
    return card.locator(".turn", has_text=question)


@pytest.fixture
def card(page):
    page.goto("/home-copilot/ask")
    return page.locator("home-copilot-ask")


def test_an_unclear_question_is_cleared_up_with_a_button(demo, card):
    unclear = ask(card, "How often was the blind closed last week?")
    expect(unclear.get_by_role("button", name="Bedroom blinds")).to_be_visible()
    expect(unclear.locator(".confidence")).not_to_have_class("confidence high")

    unclear.get_by_role("button", name="Living room blinds").click()
    direct = demo.sidecar.api("ask", {"question": "How often were the living room blinds closed last week?"})
    assert direct["value"] > 0
    cleared = card.locator(".turn").nth(1)
    expect(cleared.locator(".answer")).to_have_text(direct["answer"])
    expect(unclear.locator(".choices")).to_have_count(0)
    expect(cleared.locator("home-copilot-chart rect")).to_have_count(len(direct["chart"]["points"]))

    cleared.get_by_text("How I understood it").click()
    expect(cleared.locator("dl")).to_contain_text("Steps")
    cleared.get_by_text("Sources").click()
    cleared.get_by_role("button", name="Living room blinds").click()
    expect(card.page.locator("ha-more-info-dialog").get_by_text("Living room blinds").first).to_be_visible()


def test_a_button_still_answers_its_question_when_the_sidecar_has_forgotten_it(demo, page):
    def lose_the_conversation(to_page):
        to_server = to_page.connect_to_server()
        to_page.on_message(lambda text: to_server.send(re.sub(r'("conversation_id":")', r"\1lapsed", text)))

    page.route_web_socket("**/api/websocket", lose_the_conversation)
    page.goto("/home-copilot/ask")
    card = page.locator("home-copilot-ask")
    ask(card, "How often was the blind closed last week?").get_by_role(
        "button", name="Bedroom blinds"
    ).click()

    direct = demo.sidecar.api("ask", {"question": "How often were the bedroom blinds closed last week?"})
    expect(card.locator(".answer").nth(1)).to_have_text(direct["answer"])


def test_an_example_is_asked_with_a_tap_and_the_conversation_can_start_over(demo, card):
    example = demo.sidecar.api("example_questions", {})["questions"][0]
    card.get_by_role("button", name=example).click()
    expect(card.locator(".question")).to_have_text(example)
    expect(card.locator(".answer")).to_be_visible()
    expect(card.locator(".choices")).to_have_count(0)

    card.get_by_role("button", name="New conversation").click()
    expect(card.get_by_role("button", name=example)).to_be_visible()
    expect(card.locator(".turn")).to_have_count(0)


def test_stages_show_before_the_answer_and_asking_can_be_stopped(page):
    def hold_back_answers(to_page):
        to_server = to_page.connect_to_server()

        def relay(text):
            # Home Assistant sends several messages as one list when they are ready together.
            messages = json.loads(text)
            for message in messages if isinstance(messages, list) else [messages]:
                event = message.get("event")
                if not (isinstance(event, dict) and event.get("type") == "result"):
                    to_page.send(json.dumps(message))

        to_server.on_message(relay)

    page.route_web_socket("**/api/websocket", hold_back_answers)
    page.goto("/home-copilot/ask")
    card = page.locator("home-copilot-ask")
    turn = ask(card, "When was the front door last opened?")
    expect(turn.locator(".steps li").nth(1)).to_be_visible()
    expect(turn.locator(".confidence")).to_be_visible()

    card.get_by_role("button", name="Stop").click()
    expect(turn.locator(".answer")).to_have_text("Stopped.")
    expect(turn.get_by_role("button", name="Try again")).to_be_visible()
