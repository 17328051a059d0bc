"""One demo home and one browser for all tests, because each takes long to start.

A test must leave what others rely on as it found it, and must not depend on their order.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from devtools.browser import PATIENCE_MILLISECONDS, chromium, send, signed_in
from devtools.demo import start_demo
from devtools.demo_home.facts import Facts
from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    with Sidecar(folder) as sidecar, HomeAssistant(folder) as ha:
        yield start_demo(ha, sidecar)


@pytest.fixture
def facts(demo):
    """What really happened in the demo's past."""
    return Facts.read(demo.ha.config)


# Playwright keeps an event loop running, so no other test may meet it.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def open_page(demo, browser):
    """Opens blank pages, as the admin or with another token. An error that our code throws fails the test."""
    errors = []
    with ExitStack() as pages:

        def open_one(token=None, **options):
            page = pages.enter_context(
                signed_in(browser, demo.ha.url, token or demo.ha.refresh_token, **options)
            )
            page.on("pageerror", lambda error: errors.append(error.stack or ""))
            return page

        yield open_one
    assert not [stack for stack in errors if "/home_copilot/home-copilot" in stack]


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="module")
def member_token(demo, browser):
    """The refresh token of Sam, who lives in the home and is no admin."""
    with signed_in(browser, demo.ha.url, demo.ha.refresh_token) as page:
        (sam,) = (user for user in send(page, "config/auth/list") if user["name"].startswith("Sam"))
        if not sam["username"]:
            account = {"user_id": sam["id"], "username": "sam", "password": demo.ha.password}
            send(page, "config/auth_provider/homeassistant/create", **account)
    return demo.ha.sign_in("sam", demo.ha.password)
