"""Names shared across the integration."""

import logging
from typing import Final

DOMAIN: Final = "home_copilot"
NAME: Final = "Home CoPilot"
LOGGER: Final = logging.getLogger(__package__)

CONF_EXCLUDED_ENTITIES: Final = "excluded_entities"
CONF_EXCLUDED_DEVICES: Final = "excluded_devices"
CONF_EXCLUDED_AREAS: Final = "excluded_areas"
CONF_EXCLUDED_DOMAINS: Final = "excluded_domains"
CONF_EXCLUDED_PATTERNS: Final = "excluded_patterns"
SERVER_PROVIDERS: Final = ("ollama", "openai")
