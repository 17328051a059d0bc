"""Everything that the browser talks to. It never reaches the sidecar itself."""

from homeassistant.core import HomeAssistant

from .commands import async_register_commands
from .forgotten import async_register_forgotten
from .panel import async_add_panel, async_serve_bundle
from .replay import async_register_replay
from .subscriptions import async_publish_status, async_register_subscriptions
from .upload import DocumentUploadView

__all__ = ["async_add_panel", "async_publish_status", "async_setup_web"]


async def async_setup_web(hass: HomeAssistant) -> None:
    async_register_commands(hass)
    async_register_forgotten(hass)
    async_register_replay(hass)
    async_register_subscriptions(hass)
    hass.http.register_view(DocumentUploadView())
    await async_serve_bundle(hass)
