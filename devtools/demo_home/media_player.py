"""The TV."""

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, MediaPlayerState

from .entity import DemoToggle, platform


class DemoMediaPlayer(DemoToggle, MediaPlayerEntity):
    _attr_supported_features = MediaPlayerEntityFeature.TURN_ON | MediaPlayerEntityFeature.TURN_OFF

    @property
    def state(self) -> MediaPlayerState:
        return MediaPlayerState(self.reported)


async_setup_entry = platform("media_player", DemoMediaPlayer)
