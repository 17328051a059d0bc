"""The TV and its streaming box."""

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, MediaPlayerState

from .entity import DemoToggle, platform


class DemoMediaPlayer(DemoToggle, MediaPlayerEntity):
    _attr_supported_features = MediaPlayerEntityFeature.TURN_ON | MediaPlayerEntityFeature.TURN_OFF

    @property
    def state(self) -> MediaPlayerState | None:
        return MediaPlayerState(self.known) if self.known else None

    @property
    def app_name(self) -> str | None:
        return str(self.details.get("app_name", "")) or None


async_setup_entry = platform("media_player", DemoMediaPlayer)
