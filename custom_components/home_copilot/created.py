"""Shows a suggestion's automation as it stands here. The sidecar is never told what became of it."""

from homeassistant.core import HomeAssistant

from .feed.references import config_of
from .models import Json
from .replay.written import as_yaml, plain


def show_as_it_stands(hass: HomeAssistant, suggestion: Json | None, is_admin: bool) -> None:
    """Home Assistant shows an automation's logic to admins alone."""
    if suggestion and (config := config_of(hass, suggestion["automation_entity_id"] or "")):
        shown = plain(config if is_admin else {key: config[key] for key in ("id", "alias") if key in config})
        suggestion.update(automation=shown, automation_yaml=as_yaml(shown))
