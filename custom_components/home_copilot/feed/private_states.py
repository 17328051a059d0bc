"""Recognises states that must stay in Home Assistant whatever the user excluded.

An address or a network name looks like any other text. So there are two guards: entities whose name
says what they hold are not streamed at all, and a sensor's free text passes only if it is a few plain words.
"""

import re
from collections.abc import Iterable
from typing import Final

FREE_TEXT_DOMAINS: Final = frozenset({"text", "input_text"})
VALUE_DOMAINS: Final = frozenset({"sensor", "select", "input_select", "number", "input_number"})
# Their numbers tell where someone is, or are one-time passwords.
PRIVATE_PLATFORMS: Final = frozenset({"proximity", "places", "otp"})

_COORDINATE_NAME: Final = re.compile(
    r"latitude|longitude|[ck]oordinat|breitengrad|l(ä|ae?)ngengrad|\b(lat|lon|lng|gps)\b"
)
_PRIVATE_NAME: Final = re.compile(
    r"ssid|wi ?fi|wlan|netw[oe]rk|netzwerk|hostname|geocod|(?<!al)location|standort|add?ress|anschrift|street"
    r"|stra(ss|ß)e|post(al )?code|destination|token|passw|passphrase|secret"
    r"|\b(ip|ipv4|ipv6|mac|url|uri|key|pin|plz|zip|imei|otp|place|ort)\b"
)
_PRIVATE_VALUE: Final = re.compile(
    r"""
    ://|\bwww\.|^/|\S@\S                        # a URL, path or mail address
    |\b\d{1,3}(\.\d{1,3}){3}\b                  # IPv4
    |::|\b([0-9a-f]{1,4}[:-]){5}[0-9a-f]{1,4}\b # IPv6 or MAC
    |\d[.,]\d{3,}°?\s?[NS]?[,;/\s]+-?\d+[.,]\d{3,}  # a pair of coordinates
    |(?=[a-z+/=-]*\d)[a-z0-9+/=-]{20,}          # a token
    |\b(?=[a-f]*\d)[0-9a-f]{12,}\b              # a MAC or key in bare hex
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN_WORDS: Final = re.compile(r"[^\W\d_]{1,24}([ -][^\W\d_]{1,24}){0,3}|[a-z0-9]{1,16}(_[a-z0-9]{1,16})+")


def holds_private_values(
    domain: str, platform: str | None, names: Iterable[str | None], is_measured: bool
) -> bool:
    """Judge an entity by what it is called. `is_measured` says that it has a unit."""
    if domain in FREE_TEXT_DOMAINS or platform in PRIVATE_PLATFORMS:
        return True
    if domain not in VALUE_DOMAINS:
        return False
    words = re.sub(r"[\W_]+", " ", " ".join(name for name in names if name).lower())
    if _COORDINATE_NAME.search(words):
        return True
    # A phone's text sensors are about its owner: notifications, apps, whereabouts.
    return not is_measured and (platform == "mobile_app" or _PRIVATE_NAME.search(words) is not None)


def is_shareable(state: str, is_free_text: bool) -> bool:
    """Judge one state by how it looks."""
    if len(state) < 12 and state.isalpha():
        return True
    try:
        float(state)
    except ValueError:
        if is_free_text and not _PLAIN_WORDS.fullmatch(state):
            return False
        return state.isprintable() and _PRIVATE_VALUE.search(state) is None
    return True
