"""The entry's options as the sidecar's settings."""

from collections.abc import Mapping
from typing import Any, Final

from ..const import SERVER_PROVIDERS
from ..models import Json

PLAIN_OPTIONS: Final = ("learn_days", "keep_days", "max_size_mb", "program_users", "ignored_users")
# A key meant for one server must not go to the next one by oversight, so each provider gets only its fields.
PROVIDER_FIELDS: Final = {
    "local": ("folder",),
    "ollama": ("url", "model"),
    "openai": ("url", "model", "api_key"),
}


def settings_from(options: Mapping[str, Any]) -> Json:
    """Leave out what the user never set, so that the sidecar's defaults hold. Exclusions stay here."""
    settings = {name: options[name] for name in PLAIN_OPTIONS if name in options}
    if provider := options.get("embedding_provider"):
        settings["embedding"] = _model(options, "embedding", provider)
    if (provider := options.get("llm_provider")) in SERVER_PROVIDERS:
        thinking = options.get("enable_llm_thinking", False)
        settings["language_model"] = {**_model(options, "llm", provider), "enable_llm_thinking": thinking}
    return settings


def _model(options: Mapping[str, Any], prefix: str, provider: str) -> Json:
    fields = PROVIDER_FIELDS.get(provider, ())
    return {
        "provider": provider,
        **{field: options.get(f"{prefix}_{field}", "").strip() or None for field in fields},
    }
