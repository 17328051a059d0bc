"""What Home Assistant keeps for us beside the entry. It outlasts the entry, and any sidecar."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .models import Json

_KEY: Final[HassKey[Saved]] = HassKey(f"{DOMAIN}_saved")


def without_prefilled_retention(options: Mapping[str, Any]) -> Json:
    """The form of 0.1.0 filled in 400 days, which so was nobody's choice."""
    return {name: value for name, value in options.items() if (name, value) != ("keep_days", 400)}


class _Store(Store[Json]):
    async def _async_migrate_func(self, major_version: int, minor_version: int, data: Json) -> Json:
        if minor_version == 1:
            options = data.get("options_of_removed_entry", {})
            data["options_of_removed_entry"] = without_prefilled_retention(options)
        return data


class Saved:
    def __init__(self, store: Store[Json], data: Json) -> None:
        self._store = store
        # The sidecar's digests of what was forgotten, for one that is restored or reinstalled.
        self.forgotten: Json = data.get("forgotten", {})
        # By registry id, the entity id that the options named, which a rename must not get past.
        self.excluded_as: dict[str, str] = data.get("excluded_as", {})
        # By registry id, the excluded people whom an entity belongs to or tells of.
        self.claims: dict[str, list[list[Any]]] = data.get("claims", {})
        # Without them, a new entry would send what was excluded, and keep less history.
        self.options_of_removed_entry: Json = data.get("options_of_removed_entry", {})

    async def async_set_forgotten(self, forgotten: Json) -> None:
        if forgotten != self.forgotten:
            self.forgotten = forgotten
            await self._store.async_save(self._data())

    async def async_keep_options(self, options: Mapping[str, Any]) -> None:
        self.options_of_removed_entry = {k: v for k, v in options.items() if not k.endswith("_api_key")}
        await self._store.async_save(self._data())

    @callback
    def async_note_exclusion(self, registry_id: str, entity_id: str) -> None:
        if self.excluded_as.get(registry_id) != entity_id:
            self.excluded_as[registry_id] = entity_id
            self._store.async_delay_save(self._data)

    @callback
    def async_drop_exclusions(self, registry_ids: Iterable[str]) -> None:
        for registry_id in registry_ids:
            if self.excluded_as.pop(registry_id, None):
                self._store.async_delay_save(self._data)

    @callback
    def async_set_claims(self, registry_id: str, claims: list[list[Any]]) -> None:
        if self.claims.get(registry_id, []) != claims:
            self.claims[registry_id] = claims
            self._store.async_delay_save(self._data)

    def _data(self) -> Json:
        return {
            "forgotten": self.forgotten,
            "excluded_as": dict(self.excluded_as),
            "claims": {key: claims for key, claims in self.claims.items() if claims},
            "options_of_removed_entry": self.options_of_removed_entry,
        }


@singleton(_KEY, async_=True)
async def async_get_saved(hass: HomeAssistant) -> Saved:
    store = _Store(hass, 1, DOMAIN, private=True, atomic_writes=True, minor_version=2)
    return Saved(store, await store.async_load() or {})
