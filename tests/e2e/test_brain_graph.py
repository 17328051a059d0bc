"""The brain-graph card, used as a person would use it. Only the canvas has to be asked where things are."""

import re

import pytest
from playwright.sync_api import expect

from devtools.browser import PHONE, add_dashboard

CARD = {"type": "custom:home-copilot-brain-graph"}
LONG_TEXT = {"type": "markdown", "content": 80 * "A line\n\n"}
# Nothing but these tests changes the first, and the second is in another room.
SHOWN, ELSEWHERE = "light.bedside_lamp", "switch.dishwasher"
COUNT_DRAWS = """
    window.draws = 0;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        window.draws++;
        clearRect.apply(this, area);
    };
"""
UNTIL_AT_REST = """async () => {
    const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
    for (let before; window.draws !== before; await frames(12)) before = window.draws;
}"""
ON_THE_PAGE = """(picture, [kind, id]) => {
    const { dots, lines, rooms } = picture.scene;
    const middle = ({ points }) => points[points.length >> 1];
    const point = {
        dot: () => dots.find(({ node }) => node?.id === id),
        habit: () => middle(lines.find(({ link }) => link.habit && link.to.id === id && !link.from.moment)),
        room: () => rooms.filter(({ name }) => name === id).map(({ x, y }) => ({ x: x + 20, y: y + 20 }))[0],
    }[kind]();
    const [x, y] = picture.camera.transform.apply([point.x, point.y]);
    const frame = picture.getBoundingClientRect();
    return [frame.x + x, frame.y + y];
}"""
# Watches, frame by frame, the pixel just above a dot's rim.
WATCH_THE_RIM = """(picture, id) => {
    const dot = picture.scene.dots.find(({ node }) => node?.id === id);
    const [x, y] = picture.camera.transform.apply([dot.x, dot.y - dot.radius - 3]);
    const context = picture.shadowRoot.querySelector("canvas").getContext("2d");
    window.rimColours = [];
    (function watch() {
        const colour = context.getImageData(x, y, 1, 1).data.join();
        if (colour !== window.rimColours.at(-1)) window.rimColours.push(colour);
        requestAnimationFrame(watch);
    })();
}"""


class Card:
    def __init__(self, page, path="/home-copilot/graph"):
        self.page = page
        page.add_init_script(COUNT_DRAWS)
        page.goto(path)
        self.card = page.locator("home-copilot-brain-graph")
        self.picture = self.card.locator("home-copilot-graph-picture")
        self.details = self.card.locator("home-copilot-graph-details")
        page.wait_for_function("() => window.draws > 0")

    def rest(self):
        """Return how often the canvas was drawn until then."""
        self.page.evaluate(UNTIL_AT_REST)
        return self.page.evaluate("window.draws")

    def place_of(self, kind, identifier):
        self.rest()
        return self.picture.evaluate(ON_THE_PAGE, [kind, identifier])

    def click(self, kind, identifier):
        self.page.mouse.click(*self.place_of(kind, identifier))

    def shown(self, *, faint=False):
        self.rest()
        dots = self.picture.evaluate(
            "({ scene }) => scene.dots.map(({ node, faint }) => [node?.id, !!faint])"
        )
        return {identifier for identifier, is_faint in dots if is_faint == faint}

    def entities(self):
        """Without automations, which other tests add."""
        return {name for name in self.shown() if "." in name and not name.startswith("automation.")}

    def touch(self, start, *moves):
        """Each argument holds where the fingers are."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, fingers in (("touchStart", start), *(("touchMove", at) for at in moves), ("touchEnd", [])):
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def zoom(self):
        self.rest()
        return self.picture.evaluate("({ camera }) => camera.transform.k")


@pytest.fixture
def card(page):
    return Card(page)


def test_an_arrow_leads_to_its_evidence_its_devices_and_their_dialog(card):
    card.click("habit", "light.hallway")
    expect(card.details).to_contain_text(re.compile("When the hallway motion sensor.*the hallway light"))
    expect(card.details.get_by_role("list", name="Evidence")).to_contain_text(re.compile(r"\d+ of \d+ times"))
    expect(card.details.get_by_role("img", name="Most often on")).to_be_visible()

    card.click("dot", "binary_sensor.hallway_motion")
    expect(card.details.get_by_role("heading", name="Hallway motion")).to_be_visible()
    assert {"hallway", "light.hallway"} <= card.shown()
    assert "light.kitchen" not in card.shown()
    card.details.locator("section", has_text="What follows").get_by_role(
        "button", name="detects motion, the hallway light"
    ).first.click()
    expect(card.details.get_by_role("heading", name="Habit", exact=True)).to_be_visible()

    card.details.get_by_role("button", name="More info").click()
    expect(card.page.locator("ha-more-info-dialog ha-more-info-info")).to_have_js_property(
        "entityId", "light.hallway"
    )


def test_search_filters_and_rooms_choose_what_is_drawn(card):
    assert "sensor.sun_next_noon" not in card.shown()
    card.click("room", "No area")
    assert "sensor.sun_next_noon" in card.shown()

    search = card.card.get_by_role("searchbox")
    search.fill("HALLWAY lamp light")
    expect(card.card.get_by_text("Nothing matches")).to_be_visible()
    card.card.get_by_role("button", name="Clear search and filters").click()
    expect(search).to_have_value("")
    search.fill("HALLWAY light")
    assert card.entities() == {"light.hallway"}
    assert "binary_sensor.hallway_motion" in card.shown(faint=True)

    search.clear()
    card.card.get_by_label("Type").select_option(label="Cover")
    assert card.entities() == {"cover.bedroom_blinds", "cover.living_room_blinds"}
    card.card.get_by_label("Zone").select_option(label="Upstairs")
    assert card.entities() == {"cover.bedroom_blinds"}
    card.card.get_by_label("Type").select_option(label="Light")
    card.card.get_by_label("Mood").select_option(label="Sleep")
    assert card.entities() & {"light.bedside_lamp", "light.desk_lamp"} == {"light.bedside_lamp"}
    card.card.get_by_label("Time of day").select_option(label="Daytime")
    expect(card.card.get_by_text("Nothing matches")).to_be_visible()


def test_the_list_is_worked_by_keyboard_alone(card):
    keyboard = card.page.keyboard
    card.card.get_by_role("button", name="Show as a list").press("Enter")
    card.card.get_by_role("searchbox").press_sequentially("bathroom humid")
    row = card.card.get_by_role("button", name="Bathroom humidity").last
    for _ in range(20):
        keyboard.press("Tab")
        if row.evaluate("(row) => row.matches(':focus')"):
            break
    keyboard.press("Enter")
    expect(card.details.get_by_role("heading", name="Bathroom humidity")).to_be_focused()
    expect(card.details.get_by_role("list", name="Evidence")).to_contain_text("habit")
    keyboard.press("Escape")
    expect(card.details).to_have_count(0)
    expect(row).to_be_focused()


def test_only_a_change_that_is_in_the_picture_is_drawn_and_it_lights_up(page, demo):
    def flip(entity_id):
        demo.ha.call("homeassistant.toggle", entity_id=entity_id)
        script = "([id, state]) => document.querySelector('home-assistant').hass.states[id].state === state"
        page.wait_for_function(script, arg=[entity_id, demo.ha.state(entity_id)])

    card = Card(
        page, add_dashboard(page, "graph-bedroom", {**CARD, "zone": "bedroom", "max_habits": 0}, view="panel")
    )
    card.card.get_by_role("searchbox").fill("bedside")
    card.rest()
    # An icon that is still loading would be drawn later.
    expect(card.picture.locator(".workshop > *")).to_have_count(0)
    draws = card.rest()
    for _ in range(4):
        flip(ELSEWHERE)
    assert card.rest() == draws

    card.picture.evaluate(WATCH_THE_RIM, SHOWN)
    flip(SHOWN)
    page.wait_for_function("() => rimColours.length > 2 && rimColours.at(-1) === rimColours[0]")
    flip(SHOWN)


def test_on_a_phone_fingers_pinch_drag_and_tap(open_page):
    page = open_page(language="de", viewport=PHONE, has_touch=True)
    card = Card(page)
    page.touchscreen.tap(*card.place_of("dot", "light.hallway"))
    expect(card.details).to_contain_text("Was davor geschieht")
    assert card.card.evaluate("(card) => card.shadowRoot.firstElementChild.scrollWidth") <= PHONE["width"]
    card.card.get_by_role("button", name="Zurück zum Zuhause").tap()

    zoom = card.zoom()
    card.touch([(150, 350), (210, 350)], [(120, 350), (240, 350)])
    assert card.zoom() == pytest.approx(2 * zoom, rel=0.05)
    x, y = card.place_of("dot", "light.hallway")
    card.touch([(180, 400)], [(140, 340)])
    assert card.place_of("dot", "light.hallway") == pytest.approx([x - 40, y - 60], abs=2)
    expect(card.details).to_have_count(0)


def on_a_long_dashboard(page):
    return Card(
        page, add_dashboard(page, "graph-long", {"type": "vertical-stack", "cards": [CARD, LONG_TEXT]})
    )


def test_the_wheel_scrolls_a_long_dashboard_and_zooms_with_ctrl_or_in_the_panel(page):
    card = on_a_long_dashboard(page)
    zoom = card.zoom()
    card.picture.hover()
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    assert zoom < (zoom := card.zoom())
    assert page.evaluate("scrollY") == 0

    page.mouse.wheel(0, 100)
    page.wait_for_function("() => scrollY > 0")
    assert card.zoom() == zoom

    card = Card(page)
    zoom = card.zoom()
    card.picture.hover()
    page.mouse.wheel(0, -100)
    assert card.zoom() > zoom


def test_one_finger_scrolls_a_long_dashboard_and_two_move_the_picture(open_page):
    page = open_page(viewport=PHONE, has_touch=True)
    card = on_a_long_dashboard(page)
    x, y = card.place_of("dot", "light.hallway")
    card.touch([(150, 350), (210, 350)], [(140, 320), (200, 320)], [(130, 310), (190, 310)])
    assert card.place_of("dot", "light.hallway") == pytest.approx([x - 20, y - 40], abs=2)
    assert page.evaluate("scrollY") == 0

    camera = card.picture.evaluate("({ camera }) => camera.view")
    card.touch([(180, 400)], [(180, 370)], [(180, 340)])
    page.wait_for_function("() => scrollY > 0")
    assert card.picture.evaluate("({ camera }) => camera.view") == camera
    expect(card.details).to_have_count(0)


def test_the_habit_limit_holds_with_a_filter(page):
    card = Card(page, add_dashboard(page, "graph-limit", {**CARD, "time": "evening", "max_habits": 2}))
    expect(card.card.locator(".summary")).to_contain_text(re.compile(r" 2 of \d+ habits"))
