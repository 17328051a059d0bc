"""A headless Chromium that is signed in to a throwaway Home Assistant, and can reach nothing else."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from .process import HOST

SETTING = "HOME_COPILOT_CHROMIUM"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
PATIENCE_MILLISECONDS = 90_000
# The shell comes first, because it draws no window around each page.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--font-render-hinting=none",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one that the setting names, else the one on the PATH, else Playwright's own."""
    program = os.environ.get(SETTING) or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser,
    ):
        yield browser


@contextmanager
def signed_in(
    browser: Browser, url: str, refresh_token: str, *, language: str = "en", **options: Any
) -> Iterator[Page]:
    """A page with an empty cache. `options` are those of Playwright's `new_context`."""
    # With the access token run out, the page gets a new one by itself.
    tokens = {
        "hassUrl": url,
        "clientId": f"{url}/",
        "refresh_token": refresh_token,
        "access_token": "",
        "expires": 0,
    }
    stored = {"hassTokens": tokens, "selectedLanguage": language}
    items = [{"name": name, "value": json.dumps(value)} for name, value in stored.items()]
    defaults: dict[str, Any] = {
        "base_url": url,
        "viewport": DESKTOP,
        "locale": language,
        "service_workers": "block",
        "storage_state": {"cookies": [], "origins": [{"origin": url, "localStorage": items}]},
    }
    with browser.new_context(**defaults | options) as context:
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        yield context.new_page()


def add_dashboard(page: Page, name: str, *cards: dict[str, Any], view: str = "masonry") -> str:
    """Save a dashboard through an admin's page, and return its path. `name` needs a hyphen."""
    content = {"sections": [{"cards": [card]} for card in cards]} if view == "sections" else {"cards": cards}
    if name not in {each["url_path"] for each in send(page, "lovelace/dashboards/list")}:
        send(page, "lovelace/dashboards/create", url_path=name, title="Home", show_in_sidebar=False)
    send(page, "lovelace/config/save", url_path=name, config={"views": [{"type": view, **content}]})
    return f"/{name}/0"


def send(page: Page, command: str, **fields: Any) -> Any:
    """Send a WebSocket command as the page's user."""
    if page.url == "about:blank":
        page.goto("/home-copilot/zones")  # Any page would do, and this one loads little.
    page.wait_for_function("window.hassConnection")
    script = """async (message) => (await window.hassConnection).conn.sendMessagePromise(message)
        .catch((error) => { throw new Error(`${error.code}: ${error.message}`) })"""
    return page.evaluate(script, {"type": command, **fields})


def open_tab(page: Page, tab: str) -> Locator:
    """Go to a tab of the panel, with no new page load if the panel is showing. Return its content."""
    path = f"/home-copilot/{tab}"
    if "/home-copilot" in page.url:
        page.locator(f"home-copilot-panel nav a[href='{path}']").click()
    else:
        page.goto(path)
    page.locator(f"home-copilot-panel main.{tab}").wait_for()
    return page.locator("home-copilot-panel main")
