"""What may be stored or embedded. The integration filters first; imported files pass only through here."""

import hashlib
import re
from collections.abc import Collection, Mapping

from copilot_core.home.model import PERSONAL_DOMAINS, Home, domain_of

KEPT_ATTRIBUTES = frozenset(
    {
        "brightness",
        "color_temp_kelvin",
        "current_position",
        "humidity",
        "percentage",
        "target_temp_high",
        "target_temp_low",
        "temperature",
        "volume_level",
    }
)
NO_VALUE = frozenset({"unavailable", "unknown", "null", ""})

_PLAIN_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?")
_FREE_TEXT_DOMAINS = frozenset({"text", "input_text", "geo_location"})
_REVEALING_ID = re.compile(
    r"[._](geocoded|location|address|latitude|longitude|gps|b?ssid|wi_?fi_connection|token|password|url)(_|$)"
)
_REVEALING_STATE = re.compile(
    r"://"
    r"|\b\d{1,3}(\.\d{1,3}){3}\b"
    r"|\b[0-9a-f]{2}(:[0-9a-f]{2}){5}\b"
    r"|\d\.\d{3,}[,; ]+-?\d+\.\d{3,}"
    r"|(?=[a-z]*\d)[0-9a-z]{32,}",
    re.IGNORECASE,
)


def digest(identifier: str) -> str:
    """Stands for something whose name must not be stored."""
    return hashlib.sha256(identifier.encode()).hexdigest()


def is_listed(digests: Collection[str], *identifiers: str | None) -> bool:
    return bool(digests) and any(digest(key) in digests for key in identifiers if key)


def has_private_states(entity_id: str) -> bool:
    """Whether the entity's states are places, network names, secrets or free text."""
    domain = domain_of(entity_id)
    return domain in _FREE_TEXT_DOMAINS or (domain == "sensor" and bool(_REVEALING_ID.search(entity_id)))


def storable_state(domain: str, state: str) -> str:
    if domain in PERSONAL_DOMAINS and state not in NO_VALUE:
        return "home" if state == "home" else "not_home"
    return "unknown" if len(state) > 6 and _REVEALING_STATE.search(state) else state


def storable_attributes(attributes: Mapping[str, object]) -> dict[str, float]:
    written = {
        name: str(attributes[name]).strip() for name in sorted(KEPT_ATTRIBUTES.intersection(attributes))
    }
    return {name: float(text) for name, text in written.items() if _PLAIN_NUMBER.fullmatch(text)}


class NameMask:
    """Replaces people's names in a text that is about to be embedded."""

    def __init__(self, home: Home, replacement: str) -> None:
        names = [user.name for user in home.users.values()]
        for entity in home.personal_entities:
            if entity.domain == "person":
                names += [entity.label, *entity.aliases]
        parts = {part for name in names for part in (name, *re.findall(r"\w{3,}", name)) if part.strip()}
        choices = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
        self._pattern = (
            re.compile(rf"(?<![^\W_])({choices})(['\u2019]?s)?(?![^\W_])", re.I) if parts else None
        )
        self._replacement = replacement

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text) if self._pattern else text
