import pytest

from tests.integration.replay.past_home import PastHome


@pytest.fixture
async def home(hass, copilot):
    await hass.config.async_set_time_zone("Asia/Tokyo")  # No day there has 23 hours.
    hass.config.latitude, hass.config.longitude = 35.7, 139.7
    return PastHome(hass, copilot)
