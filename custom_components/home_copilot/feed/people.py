"""Whose an entity is. The sidecar judges the same way, but never hears of an excluded person."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .private_states import applies, name_of, plain_words
from .targets import as_ids

# A router has more, and no owner.
MOST_TRACKERS_OF_A_PHONE: Final = 3


class Claim(NamedTuple):
    person: str
    # Otherwise the entity only tells of them.
    is_theirs: bool
    # The entity's name, if the claim rests on that.
    name: str | None = None


class People:
    """The people as they are now, by their entity ids."""

    def __init__(self, hass: HomeAssistant, account_names: Mapping[str, str | None]) -> None:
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
                names[state.entity_id].append(account_names.get(user_id))
        for entry in self._registry.entities.values():
            if entry.domain == "person":  # It has no state while it is disabled, or Home Assistant starts.
                names[entry.entity_id] += [entry.name or entry.original_name, *entry.aliases]
        for person, known in names.items():
            for name in (person.partition(".")[2], *known):
                for spelling in _spellings(name) if isinstance(name, str) else ():
                    self._by_spelling[spelling].add(person)
        longest_first = "|".join(sorted(self._by_spelling, key=len, reverse=True))
        self._names = re.compile(rf"\b({longest_first or '(?!)'})(\s?s)?(?=\b|i?phone|handy)")

    def claims(self, entity_id: str, facts: Mapping[str, str]) -> list[Claim]:
        """What one person carries is theirs, whatever it is called."""
        entry = self._registry.async_get(entity_id)
        if person := self._by_tracker.get(entity_id):
            return [Claim(person, True)]
        if (
            entry
            and entry.device_id
            and applies("carried", facts)
            and (person := self._carrier(entry.device_id))
        ):
            domains = {other.domain for other in self._entries(entry.device_id)}
            return [Claim(person, not any(applies("vehicle", {"domain": domain}) for domain in domains))]
        if facts["domain"] == "person" or not self._names.search(_folded(facts["name"])):
            return []
        return [] if applies("impersonal", facts) else self._named_after(entity_id, entry, facts)

    def account_of(self, entity_id: str) -> str | None:
        """For a person, and their trackers."""
        return self.accounts.get(self._by_tracker.get(entity_id, entity_id))

    def account_of_device(self, device_id: str) -> str | None:
        carrier = self._carrier(device_id)
        return self.accounts.get(carrier) if carrier else self._app_account(device_id)

    def _named_after(
        self, entity_id: str, entry: er.RegistryEntry | None, facts: Mapping[str, str]
    ) -> list[Claim]:
        label = name_of(self._hass, entity_id) or ""
        names = (entity_id.partition(".")[2], label, *(entry.aliases if entry else ()))
        matches = [
            found
            for name in names
            if isinstance(name, str)
            for found in self._names.finditer(_folded(plain_words(name)))
        ]
        product = self._product(entry)
        steps: dict[str, int] = defaultdict(int)
        for found in matches:
            if found[1] not in product and not any(full[1].startswith(f"{found[1]} ") for full in matches):
                for person in self._by_spelling[found[1]]:
                    steps[person] = max(steps[person], _step(found, facts))
        return [Claim(person, step > 1, label) for person, step in steps.items() if step > 0]

    def _product(self, entry: er.RegistryEntry | None) -> list[str]:
        device = dr.async_get(self._hass).async_get(entry.device_id) if entry and entry.device_id else None
        if not isinstance(device, dr.DeviceEntry):
            return []
        return _folded(plain_words(f"{device.manufacturer or ''} {device.model or ''}")).split()

    def _app_account(self, device_id: str) -> str | None:
        for entry in self._entries(device_id):
            if entry.platform == "mobile_app" and entry.config_entry_id:
                app = self._hass.config_entries.async_get_entry(entry.config_entry_id)
                return app.data.get("user_id") if app else None
        return None

    def _carrier(self, device_id: str) -> str | None:
        """The tracker has the last word, as a child's app is often signed in with a parent's account."""
        trackers = [entry.entity_id for entry in self._entries(device_id) if entry.domain == "device_tracker"]
        carriers = set(filter(None, map(self._by_tracker.get, trackers)))
        if len(carriers) == 1 and len(trackers) <= MOST_TRACKERS_OF_A_PHONE:
            return carriers.pop()
        account = self._app_account(device_id)
        return next((person for person, user_id in self.accounts.items() if user_id == account), None)

    def _entries(self, device_id: str) -> list[er.RegistryEntry]:
        return er.async_entries_for_device(self._registry, device_id, include_disabled_entities=True)


def _step(found: re.Match[str], facts: Mapping[str, str]) -> int:
    before, after = found.string[: found.start()].strip(), found.string[found.end() :].strip()
    facts = {**facts, "person": found[1], "before": before, "after": after}
    return (2 if applies("own", facts) else applies("telltale", facts)) - applies("doubt", facts)


def _spellings(name: str) -> Iterator[str]:
    if (words := plain_words(name).split()) and not applies("not_a_name", {"name": " ".join(words)}):
        first = next((word for word in words if not applies("title", {"name": word})), words[-1])
        yield from (_folded(each) for each in (first, " ".join(words)) if each[1:] and not each.isdigit())


def _folded(words: str) -> str:
    """Make Jürgen and Juergen the same."""
    return re.sub(r"(?<=[aou])e", "", words)
