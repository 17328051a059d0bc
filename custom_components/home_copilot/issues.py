"""Repair notices: few, and gone again with their cause."""

import re
from collections.abc import Mapping
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN

CONNECTION: Final = "connection"
NOTICE_PREFIX: Final = "notice_"
KNOWN_NOTICES: Final = (
    "embedding_unavailable",
    "size_cap",
    "future_events",
    "learning_failed",
    "storage_failed",
    "database_damaged",
)
# A sidecar that cannot start stays up to say why: its error codes, and the notice for each.
FAILED_STARTS: Final = {
    "database_too_new": "cannot_open_database",
    "storage_failed": "cannot_open_database",
}
# What Markdown would act on. An underscore within a word is left alone by it.
_MARKUP: Final = re.compile(r"[\\`*\[\]<>&~|#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


@callback
def async_raise(hass: HomeAssistant, issue_id: str, translation_key: str, **placeholders: str) -> None:
    """Report something that keeps Home CoPilot from working."""
    _create(hass, issue_id, translation_key, ir.IssueSeverity.ERROR, placeholders)


@callback
def async_clear(hass: HomeAssistant, issue_id: str) -> None:
    ir.async_delete_issue(hass, DOMAIN, issue_id)


@callback
def async_show_notices(hass: HomeAssistant, notices: Mapping[str, str]) -> None:
    """Mirror the sidecar's notices, including those of a newer sidecar that we have no words for."""
    for issue_id in _open_issues(hass):
        if issue_id.startswith(NOTICE_PREFIX) and issue_id.removeprefix(NOTICE_PREFIX) not in notices:
            async_clear(hass, issue_id)
    for code, message in notices.items():
        key = code if code in KNOWN_NOTICES else "notice"
        _create(hass, NOTICE_PREFIX + code, key, ir.IssueSeverity.WARNING, {"message": message})


@callback
def async_clear_all(hass: HomeAssistant) -> None:
    for issue_id in _open_issues(hass):
        async_clear(hass, issue_id)


def _open_issues(hass: HomeAssistant) -> list[str]:
    return [issue_id for domain, issue_id in ir.async_get(hass).issues if domain == DOMAIN]


def _create(
    hass: HomeAssistant, issue_id: str, key: str, severity: ir.IssueSeverity, placeholders: dict[str, str]
) -> None:
    if "message" in placeholders:  # It may quote names, and the notice is shown as Markdown.
        placeholders = {**placeholders, "message": _MARKUP.sub(r"\\\g<0>", placeholders["message"])}
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=severity,
        translation_key=key,
        translation_placeholders=placeholders,
    )
