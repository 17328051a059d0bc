import pytest

from copilot_core.checkup import store
from tests.core.checkup.story import DOOR, KETTLE, LIGHT, MOTION, Story


@pytest.fixture(params=["studied at each change", "studied every few hours"])
def any_size(request, monkeypatch):
    """A large home's findings must clear without a new study."""
    if request.param == "studied every few hours":
        monkeypatch.setattr(store, "FEW_EVENTS", 0)
        monkeypatch.setattr(store, "MUCH_GROWTH", 100)


@pytest.fixture
def story(empty):
    story = Story(empty)
    story.has(MOTION, "off", device_class="motion", area_id="hall")
    story.has(DOOR, "off", device_class="door")
    story.has(LIGHT, "off", area_id="hall")
    story.has(KETTLE, "off")
    return story
