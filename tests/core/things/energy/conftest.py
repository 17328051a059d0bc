import pytest

from tests.core.things.energy.metered_home import MeteredHome


@pytest.fixture
def home(empty):
    return MeteredHome(empty)
