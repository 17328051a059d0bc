"""The cards reach a dashboard with no manual step, on every load, and can be set up without YAML."""

import re

from playwright.sync_api import expect

from devtools.browser import add_dashboard, send
from devtools.home_assistant import COMPONENTS
from devtools.process import REPOSITORY

TAGS = ("home-copilot-brain-graph", "home-copilot-suggestions", "home-copilot-ask")
CARDS = [{"type": f"custom:{tag}"} for tag in TAGS]
COLD_LOADS = 30
IS_PAINTED = """(canvas) => new Promise(function look(done) {
    const { width, height } = canvas;
    const pixels = width && height ? canvas.getContext("2d").getImageData(0, 0, width, height).data : [];
    pixels.some((value, index) => value !== pixels[index % 4]) ? done(true) : setTimeout(look, 50, done);
    setTimeout(done, 60000, false);
})"""


def test_thirty_cold_loads_all_draw(page, open_page):
    path = add_dashboard(page, "three-cards", *CARDS, view="sections")
    page.context.close()

    for load in range(COLD_LOADS):
        cold = open_page(viewport={"width": 800, "height": 600})
        cold.goto(path, wait_until="commit")
        assert cold.locator("home-copilot-brain-graph canvas").first.evaluate(IS_PAINTED), f"load {load}"
        expect(cold.locator("home-copilot-suggestions .entry").first).to_be_visible()
        expect(cold.locator("home-copilot-ask .examples button").first).to_be_visible()
        cold.context.close()


def test_nothing_is_defined_until_home_assistant_has_its_registry_and_a_second_copy_does_no_harm(page):
    bundle = (COMPONENTS[0] / "frontend" / "home-copilot.js").read_text()
    load = """async (code) => {
        await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
        await new Promise((done) => setTimeout(done));
        return (window.customCards ?? []).map((card) => card.type).sort();
    }"""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))

    assert page.evaluate(load, bundle) == []
    page.evaluate("customElements.define('home-assistant', class extends HTMLElement {})")
    assert page.evaluate(load, bundle) == sorted(TAGS)
    assert not errors


def test_the_cards_are_in_the_picker_and_have_visual_editors(page):
    page.goto(add_dashboard(page, "card-picker") + "?edit=1")
    for name, option in (
        ("Home CoPilot suggestions", "Entries before"),
        ("Ask Home CoPilot", "Show example questions"),
        ("Home CoPilot brain graph", "Title"),
    ):
        page.get_by_role("button", name="Add card").click()
        page.get_by_role("tab", name="By card").click()
        page.locator("hui-card-picker").get_by_role("textbox").first.fill(name)
        page.locator("hui-card-picker .card", has_text=name).first.locator(".overlay").click()
        editor = page.locator("hui-form-editor")
        expect(editor.get_by_text(option).first).to_be_visible()
        editor.get_by_role("textbox", name="Title").fill(f"My {name}")
        expect(page.get_by_role("heading", name=f"My {name}")).to_be_visible()
        page.get_by_role("button", name="Save").click()
        expect(editor).to_have_count(0)

    saved = send(page, "lovelace/config", url_path="card-picker")["views"][0]["cards"]
    assert {card["type"] for card in saved if card["title"].startswith("My")} == {
        card["type"] for card in CARDS
    }
    assert {card.get("show") or card.get("view") for card in saved} >= {"all", "graph"}


def test_the_manual_lists_the_options_of_each_editor(page):
    manual = "".join((REPOSITORY / "docs" / name).read_text() for name in ("cards.md", "brain-graph.md"))
    options_of = """async (tag) =>
        (await (await customElements.whenDefined(tag)).getConfigForm()).schema.map(({ name }) => name)"""
    page.goto("/home-copilot/zones")
    page.locator("home-copilot-panel").wait_for()

    for tag in TAGS:
        section = manual.partition(f"type: custom:{tag}\n")[2].partition("\n#")[0]
        assert re.findall(r"^\| `(\w+)`", section, re.MULTILINE) == page.evaluate(options_of, tag)


def test_a_wrong_option_is_named(page):
    wrong = {
        "show": {"type": "custom:home-copilot-suggestions", "show": "everything"},
        "max_items": {"type": "custom:home-copilot-suggestions", "max_items": "ten"},
        "area": {"type": "custom:home-copilot-ask", "area": ["kitchen"]},
    }
    page.goto(add_dashboard(page, "wrong-options", *wrong.values()) + "?edit=1")
    for option in wrong:
        expect(page.locator("hui-error-card", has_text=f"{option}: use")).to_be_visible()
