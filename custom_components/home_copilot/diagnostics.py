"""Diagnostics: counts and condition, nothing about the home or its people."""

from dataclasses import asdict
from typing import Any, Final

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .runtime import CopilotConfigEntry

# A reason or a notice's text may quote the address or folder that the options name.
TO_REDACT: Final = {
    "token",
    "url",
    "excluded_entities",
    "excluded_devices",
    "excluded_areas",
    "excluded_patterns",
    "program_users",
    "ignored_users",
    "embedding_api_key",
    "embedding_folder",
    "embedding_url",
    "embedding_reason",
    "llm_api_key",
    "llm_url",
    "as_sent",
    "news",
    "finished_runs",
    "home_mood",
    "zone_moods",
}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: CopilotConfigEntry
) -> dict[str, Any]:
    coordinator = entry.runtime_data.coordinator
    status = coordinator.data
    report = {
        "entry": {"source": entry.source, "data": dict(entry.data), "options": dict(entry.options)},
        "sidecar": coordinator.info and asdict(coordinator.info),
        "status": status and {**asdict(status), "notices": sorted(status.notices)},
        "feed": entry.runtime_data.feeder.diagnostics(),
    }
    return async_redact_data(report, TO_REDACT)
