"""Decides for each entity how much of it may leave Home Assistant."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from homeassistant.const import ATTR_RESTORED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from .exclusions import Exclusions
from .people import People
from .private_states import applies, facts_of, is_shareable
from .references import config_of, references, suggestion_id_in

# The very names of the first two are places on the map, and an agent only tells when somebody spoke to it.
IGNORED_DOMAINS: Final = frozenset({"zone", "geo_location", "conversation"})
CONFIGURED_DOMAINS: Final = frozenset({"automation", "script"})


class Sharing(Enum):
    STREAMED = auto()
    DESCRIBED = auto()  # In the graph, without its states.
    EXCLUDED = auto()  # The user's wish, which the sidecar must hear of to erase what it has.
    IGNORED = auto()
    MISSING = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    sharing: Sharing
    registry_id: str | None = None
    # The facts by which the privacy rules judge its states.
    text: str = "fixed"
    name: str = ""

    def shares(self, state: str) -> bool:
        return is_shareable(state, self.text, self.name)


class Privacy:
    """Verdicts are cached, as every change needs one; whoever sees the home change calls `async_reset`."""

    def __init__(self, hass: HomeAssistant, exclusions: Exclusions) -> None:
        self._hass, self.exclusions = hass, exclusions
        self._verdicts: dict[str, Verdict] = {}
        self._people: People | None = None

    @property
    def people(self) -> People:
        self._people = self._people or People(self._hass)
        return self._people

    @callback
    def async_reset(self, entity_id: str | None = None) -> None:
        """Judge one entity afresh, or all."""
        if entity_id is None or entity_id.startswith("person."):
            self._verdicts.clear()
            self._people = None
        else:
            self._verdicts.pop(entity_id, None)

    def verdict(self, entity_id: str) -> Verdict:
        if (verdict := self._verdicts.get(entity_id)) is None:
            verdict = self._judge(entity_id)
            if verdict.sharing is not Sharing.MISSING:
                self._verdicts[entity_id] = verdict
        return verdict

    def is_streamed(self, entity_id: str) -> bool:
        return self.verdict(entity_id).sharing is Sharing.STREAMED

    def is_described(self, entity_id: str) -> bool:
        return self.verdict(entity_id).sharing in (Sharing.STREAMED, Sharing.DESCRIBED)

    def _judge(self, entity_id: str) -> Verdict:
        entry = er.async_get(self._hass).async_get(entity_id)
        state = self._hass.states.get(entity_id)
        registry_id = entry.id if entry else None
        facts = facts_of(entity_id, entry, state)
        if any(map(self._is_excluded, (entity_id, *self._named_in(entity_id)))):
            return Verdict(Sharing.EXCLUDED, registry_id)
        if facts["domain"] in IGNORED_DOMAINS or facts["platform"] == DOMAIN:
            return Verdict(Sharing.IGNORED)
        # What was deleted from a YAML file leaves its registry entry, and a stand-in for its state.
        is_deleted = facts["domain"] in CONFIGURED_DOMAINS and state and state.attributes.get(ATTR_RESTORED)
        if is_deleted or (entry.disabled if entry else state is None):
            return Verdict(Sharing.MISSING)
        if (entry and entry.entity_category) or applies("secret", facts) or applies("telling", facts):
            return Verdict(Sharing.DESCRIBED, registry_id)
        if facts["domain"] != "sensor" or facts["device_class"] == "enum":
            return Verdict(Sharing.STREAMED, registry_id)
        text = "personal" if self.people.owners(entity_id, facts) else "free"
        return Verdict(Sharing.STREAMED, registry_id, text, facts["name"])

    def _is_excluded(self, entity_id: str) -> bool:
        """What a person owns goes with them."""
        entry = er.async_get(self._hass).async_get(entity_id)
        owners = self.people.owners(entity_id, facts_of(entity_id, entry, self._hass.states.get(entity_id)))
        return any(map(self.exclusions.covers, (entity_id, *owners)))

    def _named_in(self, entity_id: str) -> list[str]:
        """An automation made from a suggestion has the names of its entities in its own, and in its id."""
        config = config_of(self._hass, entity_id)
        return [used.entity_id for used in references(self._hass, config)] if suggestion_id_in(config) else []
