"""Recognises states that must not be stored. The integration filters first, but a file comes as it is."""

import re
from functools import lru_cache
from typing import Literal

from copilot_core.home.model import domain_of

_FREE_TEXT_DOMAINS = frozenset({"text", "input_text", "geo_location", "zone"})
_VALUE_DOMAINS = frozenset({"sensor", "select", "input_select", "number", "input_number"})
_TELLING_NUMBERS = re.compile(
    r"latitude|longitude|[ck]oordinat|breitengrad|langengrad|postcode|postal code"
    r"|\b(lat|lon|lng|gps|pin|plz|zip|imei|otp)\b"
)
_TELLING_WORDS = re.compile(
    r"ssid|wi ?fi|wlan|netw[oe]rk|netzwerk|hostname|geocod|(?<!al)location|standort|add?ress|anschrift"
    r"|street|strasse|destination|token|passw|passphrase|secret|\b(ip|ipv4|ipv6|mac|url|uri|key|place|ort)\b"
)
_TELLING_FORMS = (
    r"://|\bwww\.|^/|\S@\S",
    r"\b\d{1,3}(\.\d{1,3}){3}\b",
    r"::|\b([0-9a-f]{1,4}[:-]){5}[0-9a-f]{1,4}\b",
    r"\d[.,]\d{3,}°?\s?[NS]?[,;/\s]+-?\d+[.,]\d{3,}",
    r"(?=[a-z]*\d)[0-9a-z]{20,}",
    r"\b(?=[a-f]*\d)[0-9a-f]{12,}\b",
)
_TELLING_FORM = re.compile("|".join(_TELLING_FORMS), re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(e[-+]?\d+)?", re.IGNORECASE)
# A few plain words, a slug or a timestamp. Anything else may be an address.
_HARMLESS_TEXT = re.compile(r"([^\W\d_]+[ -]?){0,4}+|[a-z0-9_]{1,40}|\d{4}-\d\d-\d\d[\d:.+TZ -]*")


def looks_private(state: str) -> bool:
    """Whether it has the form of a URL, a network address, coordinates or a token."""
    return not state.isalpha() and not _NUMBER.fullmatch(state) and bool(_TELLING_FORM.search(state))


def is_private_in_a_file(entity_id: str, state: str) -> bool:
    if (telling := what_tells(entity_id)) == "everything":
        return True
    if telling == "nothing" or _NUMBER.fullmatch(state):
        return False
    return telling == "words" or not _HARMLESS_TEXT.fullmatch(state)


@lru_cache(maxsize=4096)
def what_tells(entity_id: str) -> Literal["everything", "words", "free_text", "nothing"]:
    """Which of an entity's states give something away, going by its id."""
    domain, name = domain_of(entity_id), entity_id.partition(".")[2].replace("_", " ")
    if domain not in _VALUE_DOMAINS:
        return "everything" if domain in _FREE_TEXT_DOMAINS else "nothing"
    if _TELLING_NUMBERS.search(name):
        return "everything"
    return "words" if _TELLING_WORDS.search(name) else "free_text" if domain == "sensor" else "nothing"
