"""What may be stored or embedded."""

import hashlib
import re
from collections.abc import Collection, Mapping

from copilot_core.home.model import PERSONAL_DOMAINS, Home
from copilot_core.home.private_states import looks_private
from copilot_core.language.wording import Wording

# What somebody sets.
SETTINGS = frozenset(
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
# What a device reports of its own accord.
MEASURED = frozenset({"current_humidity", "current_temperature"})
ACTIVITIES = frozenset({"action", "app_name", "hvac_action"})
KEPT_ATTRIBUTES = SETTINGS | MEASURED | ACTIVITIES
NO_VALUE = frozenset({"unavailable", "unknown", "null", ""})

_PLAIN_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?")
_LONGEST_ACTIVITY = 64


def digest(identifier: str) -> str:
    """Stands for something whose name must not be stored."""
    return hashlib.sha256(identifier.encode()).hexdigest()


def is_listed(digests: Collection[str], *identifiers: str | None) -> bool:
    return bool(digests) and any(digest(key) in digests for key in identifiers if key)


def storable_state(domain: str, state: str) -> str:
    if domain in PERSONAL_DOMAINS and state not in NO_VALUE:
        return "home" if state == "home" else "not_home"
    return "unknown" if looks_private(state) else state


def storable_attributes(attributes: Mapping[str, object]) -> dict[str, float | str]:
    kept: dict[str, float | str] = {}
    for name in sorted(KEPT_ATTRIBUTES.intersection(attributes)):
        text = str(value := attributes[name]).strip()
        if name not in ACTIVITIES:
            if _PLAIN_NUMBER.fullmatch(text):
                kept[name] = float(text)
        elif isinstance(value, str) and 0 < len(text) <= _LONGEST_ACTIVITY and not looks_private(text):
            kept[name] = text
    return kept


class NameMask:
    """Replaces people's names in a text that is about to be embedded."""

    def __init__(self, home: Home) -> None:
        names = [user.name for user in home.users.values()]
        for entity in home.personal_entities:
            if entity.domain == "person":
                names += [entity.label, *entity.aliases]
        parts = {part for name in names for part in (name, *re.findall(r"\w{3,}", name)) if part.strip()}
        choices = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
        self._pattern = (
            re.compile(rf"(?<![^\W_])({choices})(['\u2019]?s)?(?![^\W_])", re.I) if parts else None
        )
        self._replacement = Wording(home.language).say("general.hidden_name")

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text) if self._pattern else text
