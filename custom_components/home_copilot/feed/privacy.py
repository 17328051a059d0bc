"""Decides for each entity how much of it may leave Home Assistant."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Final, NamedTuple

from homeassistant.const import ATTR_RESTORED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..saved import Saved
from .energy import EnergyDashboard
from .exclusions import Exclusions
from .external import state_of, statistic_id_of
from .people import Claim, People
from .private_states import applies, facts_of, is_shareable, name_of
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
    tells_of_the_excluded: bool = False

    def shares(self, state: str) -> bool:
        return is_shareable(state, self.text, self.name)


class _Examined(NamedTuple):
    facts: dict[str, str]
    is_excluded: bool
    is_personal: bool
    tells_of_the_excluded: bool

    @property
    def shows_presence(self) -> bool:
        return (
            self.is_personal
            or self.facts["domain"] in ("person", "device_tracker")
            or self.facts["device_class"] == "presence"
        )


class Privacy:
    """Verdicts are cached, as every change needs one; whoever sees the home change calls `async_reset`."""

    def __init__(
        self, hass: HomeAssistant, options: Mapping[str, Any], saved: Saved, dashboard: EnergyDashboard
    ) -> None:
        self._hass, self._saved, self.dashboard = hass, saved, dashboard
        self.exclusions = Exclusions(hass, options, saved)
        self._verdicts: dict[str, Verdict] = {}
        self._people: People | None = None
        self._chosen: set[str | None] | None = None
        self._account_names: Mapping[str, str | None] = {}

    @property
    def people(self) -> People:
        self._people = self._people or People(self._hass, self._account_names)
        return self._people

    @callback
    def async_set_account_names(self, names: Mapping[str, str | None]) -> None:
        if names != self._account_names:
            self._account_names = names
            self.async_reset()

    @callback
    def async_reset(self, entity_id: str | None = None) -> None:
        """Judge one entity afresh, or all."""
        if entity_id is None or entity_id.startswith("person."):
            self._verdicts.clear()
            self._people = self._chosen = None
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

    def may_be_named(self, entity_id: str) -> bool:
        return self.verdict(entity_id).sharing not in (Sharing.EXCLUDED, Sharing.IGNORED)

    def is_for_admins(self, entity_id: str, members: Iterable[str]) -> bool:
        """Whether it tells of someone whom the sidecar does not hear of, itself or as a group."""
        return self.verdict(entity_id).tells_of_the_excluded or any(
            member.is_excluded and member.shows_presence for member in map(self._examine, members)
        )

    def _judge(self, entity_id: str) -> Verdict:
        entry = er.async_get(self._hass).async_get(entity_id)
        state = state_of(self._hass, entity_id)
        registry_id = entry.id if entry else statistic_id_of(self._hass, entity_id)
        found = self._examine(entity_id)
        facts = found.facts
        if found.is_excluded or any(self._examine(key).is_excluded for key in self._named_in(entity_id)):
            return Verdict(Sharing.EXCLUDED, registry_id)
        if facts["domain"] in IGNORED_DOMAINS or facts["platform"] == DOMAIN:
            return Verdict(Sharing.IGNORED)
        # What was deleted from a YAML file leaves its registry entry, and a stand-in for its state.
        is_deleted = facts["domain"] in CONFIGURED_DOMAINS and state and state.attributes.get(ATTR_RESTORED)
        if is_deleted or (entry.disabled if entry else state is None):
            return Verdict(Sharing.MISSING)
        verdict = Verdict(Sharing.STREAMED, registry_id, tells_of_the_excluded=found.tells_of_the_excluded)
        is_minor = entry and entry.entity_category and not applies("health", facts)
        if (
            (is_minor and not self._is_chosen(entity_id))
            or applies("secret", facts)
            or applies("telling", facts)
        ):
            return replace(verdict, sharing=Sharing.DESCRIBED)
        if facts["domain"] != "sensor" or facts["device_class"] == "enum":
            return verdict
        return replace(verdict, text="personal" if found.is_personal else "free", name=facts["name"])

    def _is_chosen(self, entity_id: str) -> bool:
        """Whether the user picked it for the Energy dashboard or for an area, whatever its category."""
        if self._chosen is None:
            self._chosen = {*self.dashboard.statistic_ids()}
            for area in ar.async_get(self._hass).async_list_areas():
                self._chosen |= {area.temperature_entity_id, area.humidity_entity_id}
        return entity_id in self._chosen

    def _examine(self, entity_id: str) -> _Examined:
        entry = er.async_get(self._hass).async_get(entity_id)
        facts = facts_of(entity_id, entry, state_of(self._hass, entity_id))
        shown = self.people.claims(entity_id, facts)
        excluded = self._claims_of_the_excluded(entity_id, shown)
        return _Examined(
            facts,
            # What a person owns goes with them.
            is_excluded=self.exclusions.covers(entity_id) or any(claim.is_theirs for claim in excluded),
            is_personal=bool(shown or excluded),
            tells_of_the_excluded=bool(excluded),
        )

    def _claims_of_the_excluded(self, entity_id: str, shown: list[Claim]) -> list[Claim]:
        """They are saved, so that deleting the person, or taking their tracker off them, lets nothing in."""
        registry = er.async_get(self._hass)
        is_carried = any(claim.name is None for claim in shown)

        def key_of(entity_id: str) -> str:
            return entry.id if (entry := registry.async_get(entity_id)) else entity_id

        def holds(claim: Claim) -> bool:
            person = entry.entity_id if (entry := registry.async_get(claim.person)) else claim.person
            if (entry or self._hass.states.get(person)) and not self.exclusions.covers(person):
                return False
            # Until it has a state, as while Home Assistant starts, an entity may go by another name.
            is_named = state_of(self._hass, entity_id) is not None
            return not is_carried and not (
                is_named and claim.name not in (None, name_of(self._hass, entity_id))
            )

        claims = {
            c.person: c for c in map(Claim._make, self._saved.claims.get(key_of(entity_id), ())) if holds(c)
        }
        for claim in shown:
            if self.exclusions.covers(claim.person):
                claims[key_of(claim.person)] = claim._replace(person=key_of(claim.person))
        self._saved.async_set_claims(key_of(entity_id), [list(claim) for claim in claims.values()])
        return list(claims.values())

    def _named_in(self, entity_id: str) -> list[str]:
        """An automation made from a suggestion is named after its entities, as a cost is after its meter."""
        if suggestion_id_in(config := config_of(self._hass, entity_id)):
            return [used.entity_id for used in references(self._hass, config)]
        return self.dashboard.priced_by(entity_id)
