"""What was sent of each series' statistics. It is saved, so that a restart sends nothing again."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..models import Json, Span

SAVE_SECONDS: Final = 60
_KEY: Final[HassKey[Ledger]] = HassKey(f"{DOMAIN}_ledger")


@dataclass(slots=True)
class Sent:
    # The times for which the sidecar relies on statistics.
    spans: list[Span]
    outline: str = ""
    # The fingerprint of each page, by its number.
    pages: dict[str, str] = field(default_factory=dict)
    checked_at: float = 0


class Ledger:
    def __init__(self, store: Store[Json], data: Json) -> None:
        self._store = store
        # By registry id, which outlasts a rename, or else by entity id.
        self.series = {key: Sent(**fields) for key, fields in data.items()}

    @callback
    def async_keep_only(self, keys: Collection[str]) -> None:
        self.series = {key: sent for key, sent in self.series.items() if key in keys}

    @callback
    def async_save_soon(self) -> None:
        self._store.async_delay_save(self._data, SAVE_SECONDS)

    def _data(self) -> Json:
        return {key: asdict(sent) for key, sent in self.series.items()}


@singleton(_KEY, async_=True)
async def async_get_ledger(hass: HomeAssistant) -> Ledger:
    store = Store[Json](hass, 1, f"{DOMAIN}.statistics", private=True)
    return Ledger(store, await store.async_load() or {})
