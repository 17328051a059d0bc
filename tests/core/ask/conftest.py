from functools import partial

import pytest

from copilot_core.copilot import Copilot
from copilot_core.services.things import study_behaviour
from tests.core.ask import home


def fill(copilot):
    copilot.set_home(home.DESCRIPTION)
    copilot.add_events(home.history())
    study_behaviour(copilot.backend.services)
    return copilot


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For tests that change nothing."""
    with Copilot(tmp_path_factory.mktemp("asked")) as copilot:
        yield fill(copilot)


@pytest.fixture
def own(empty):
    return fill(empty)


@pytest.fixture
def ask(shared):
    return partial(shared.ask, now=home.NOW)
