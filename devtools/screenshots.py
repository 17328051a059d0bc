"""Takes the pictures in docs/images/, from a demo home of its own."""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

from .browser import PHONE, chromium, open_tab, signed_in
from .demo import start_demo
from .home_assistant import HomeAssistant
from .process import REPOSITORY
from .sidecar import Sidecar

FOLDER = REPOSITORY / "docs" / "images"
QUESTIONS = (
    "How warm was the living room yesterday?",
    "How long was the TV on last week?",
    "How often was the blind closed?",
)
# Icons and fonts arrive after the content, and nothing tells when the last one has.
SETTLING_MILLISECONDS = 2000
PLACE_OF_DOT = """({ scene, camera }, id) => {
    const { x, y } = scene.dots.find(({ node }) => node?.id === id);
    return camera.transform.apply([x, y]);
}"""
GAP_PIXELS = 24
WIDE = {"width": 1320, "height": 850}

type Scene = Callable[[Page], None]


def graph(page: Page) -> None:
    open_tab(page, "graph").locator("canvas").first.wait_for()


def graph_with_details(page: Page) -> None:
    graph(page)
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    picture = page.locator("home-copilot-graph-picture")
    x, y = picture.evaluate(PLACE_OF_DOT, "light.floor_lamp")
    picture.click(position={"x": x, "y": y})
    page.locator("home-copilot-graph-details").wait_for()


def suggestions(page: Page) -> None:
    main = open_tab(page, "suggestions")
    main.locator(".entry[open] > summary").click()
    # One with misses shows more than a perfect one.
    with_misses = main.locator(".entry", has=page.locator(".week"), has_text="detects motion").first
    with_misses.locator("summary").first.click()
    with_misses.scroll_into_view_if_needed()


def ask(page: Page) -> None:
    main = open_tab(page, "ask")
    for number, question in enumerate(QUESTIONS):
        main.get_by_role("textbox").fill(question)
        page.keyboard.press("Enter")
        main.locator(".answer").nth(number).wait_for()


def things(page: Page) -> None:
    main = open_tab(page, "things")
    main.locator("a.item[href]", has=page.get_by_text("Washing machine", exact=True)).first.click()
    main.locator("td button").first.click()


def replay(page: Page) -> None:
    page.goto("/home-copilot/replay/automation.open_the_bedroom_blinds")
    page.locator(".lane.saved").first.wait_for()
    editor = page.get_by_label("YAML")
    editor.fill(
        editor.input_value().replace("\nactions:", "\n  weekday: [mon, tue, wed, thu, fri]\nactions:")
    )
    page.get_by_role("button", name="Replay", exact=True).click()
    page.locator(".lane.edited").first.wait_for()


def _take(browser: Browser, ha: HomeAssistant, scene: Scene, **options: Any) -> Image.Image:
    with signed_in(browser, ha.url, str(ha.refresh_token), **options) as page:
        scene(page)
        page.mouse.move(0, 0)
        page.wait_for_timeout(SETTLING_MILLISECONDS)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    step = pictures[0].width + GAP_PIXELS
    sheet = Image.new("RGB", (step * len(pictures) - GAP_PIXELS, pictures[0].height), "gray")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (place * step, 0))
    return sheet


def _save(name: str, picture: Image.Image) -> None:
    path = FOLDER / f"{name}.png"
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE, kmeans=1).save(
        path, optimize=True
    )
    print(f"{path.relative_to(REPOSITORY)}: {path.stat().st_size // 1000} kB")


def take_all(browser: Browser, ha: HomeAssistant) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, scene, scheme in (
        ("graph-light", graph, "light"),
        ("graph-dark", graph_with_details, "dark"),
        ("suggestions-light", suggestions, "light"),
        ("things-light", things, "light"),
        ("ask-dark", ask, "dark"),
    ):
        _save(name, _take(browser, ha, scene, color_scheme=scheme, viewport=WIDE))
    _save("replay-light", _take(browser, ha, replay, viewport=WIDE | {"height": 1150}))
    phone = {"viewport": PHONE | {"height": 780}, "device_scale_factor": 1.5}
    scenes = ((graph, "light"), (suggestions, "dark"), (ask, "light"))
    _save(
        "phone",
        _side_by_side([_take(browser, ha, scene, color_scheme=scheme, **phone) for scene, scheme in scenes]),
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Sidecar(Path(folder)) as sidecar,
        HomeAssistant(Path(folder)) as ha,
    ):
        start_demo(ha, sidecar)
        with chromium() as browser:
            take_all(browser, ha)


if __name__ == "__main__":
    main()
