import pytest

from tests.core.checkup.story import DOOR, KETTLE, LIGHT, MOTION, Story


@pytest.fixture
def story(empty):
    story = Story(empty)
    story.has(MOTION, "off", device_class="motion", area_id="hall")
    story.has(DOOR, "off", device_class="door")
    story.has(LIGHT, "off", area_id="hall")
    story.has(KETTLE, "off")
    return story
