"""Whose an entity is. The sidecar judges the same way, but never hears of an excluded person."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .private_states import applies, plain_words
from .targets import as_ids

# A router has more, and no owner.
MOST_TRACKERS_OF_A_PHONE: Final = 3


class People:
    """The people as they are now, by their entity ids."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._registry = hass, er.async_get(hass)
        self.accounts: dict[str, str] = {}
        self._by_tracker: dict[str, str] = {}
        self._by_spelling: dict[str, set[str]] = defaultdict(set)
        names: dict[str, list[object]] = defaultdict(list)
        for state in hass.states.async_all("person"):
            names[state.entity_id].append(str(state.name))
            self._by_tracker |= dict.fromkeys(
                as_ids(state.attributes.get("device_trackers")), state.entity_id
            )
            if user_id := state.attributes.get("user_id"):
                self.accounts[state.entity_id] = user_id
        for entry in self._registry.entities.values():
            if entry.domain == "person":  # It has no state while it is disabled, or Home Assistant starts.
                names[entry.entity_id] += [entry.name or entry.original_name, *entry.aliases]
        for person, known in names.items():
            for name in (person.partition(".")[2], *known):
                for spelling in _spellings(name) if isinstance(name, str) else ():
                    self._by_spelling[spelling].add(person)
        longest_first = sorted(self._by_spelling, key=len, reverse=True)
        self._names = re.compile(rf"\b({'|'.join(longest_first)})s?\b") if longest_first else None

    def owners(self, entity_id: str, facts: Mapping[str, str]) -> set[str]:
        entry = self._registry.async_get(entity_id)
        device_id = entry.device_id if entry else None
        carrier = self._by_tracker.get(entity_id) or (device_id and self._carrier(device_id))
        owners = {carrier} if carrier else set()
        if (
            self._names
            and (found := self._names.findall(_folded(facts["name"])))
            and applies("personal", facts)
        ):
            for name in found:
                if not any(other.startswith(f"{name} ") for other in found):
                    owners |= self._by_spelling[name]
        return owners

    def account_of(self, entity_id: str) -> str | None:
        """For a person, and their trackers."""
        return self.accounts.get(self._by_tracker.get(entity_id, entity_id))

    def account_of_device(self, device_id: str) -> str | None:
        return self._app_account(device_id) or self.accounts.get(self._carrier(device_id) or "")

    def _app_account(self, device_id: str) -> str | None:
        for entry in self._entries(device_id):
            if entry.platform == "mobile_app" and entry.config_entry_id:
                app = self._hass.config_entries.async_get_entry(entry.config_entry_id)
                return app.data.get("user_id") if app else None
        return None

    def _carrier(self, device_id: str) -> str | None:
        trackers = [entry.entity_id for entry in self._entries(device_id) if entry.domain == "device_tracker"]
        carriers = set(filter(None, map(self._by_tracker.get, trackers)))
        if len(carriers) == 1 and len(trackers) <= MOST_TRACKERS_OF_A_PHONE:
            return carriers.pop()
        account = self._app_account(device_id)
        return next((person for person, user_id in self.accounts.items() if user_id == account), None)

    def _entries(self, device_id: str) -> list[er.RegistryEntry]:
        return er.async_entries_for_device(self._registry, device_id, include_disabled_entities=True)


def _spellings(name: str) -> Iterator[str]:
    if (words := plain_words(name).split()) and not applies("not_a_name", {"name": " ".join(words)}):
        first = next((word for word in words if not applies("title", {"name": word})), words[-1])
        yield from (_folded(each) for each in (first, " ".join(words)) if each[1:] and not each.isdigit())


def _folded(words: str) -> str:
    """Make Jürgen and Juergen the same."""
    return re.sub(r"(?<=[aou])e", "", words)
