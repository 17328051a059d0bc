"""How a run ended, as the sidecar is told it: without a template, a text, or an error's message."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import Any, Final

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..models import Json, filled
from ..replay.engine.nodes import node_at
from .facts import LONGEST_ACTIVITY
from .privacy import Privacy
from .references import notifies, references, verb_of

MOST_ENTITIES: Final = 30
HOME_ZONE: Final = "zone.home"
_CLOCK: Final = re.compile(r"(?:^|T)(\d\d?:\d\d)")
_MODES: Final = ("source", "preset_mode", "fan_mode", "sound_mode", "mode", "effect", "color_mode")
_NAME: Final = re.compile(r"[a-z_]{1,40}")
_SUN_SIDES: Final = ("sunrise", "sunset")
_ERRORS: Final = {
    "missing_action": re.compile(r"(?:Action|Service) \S+ not found"),
    "template": re.compile(r"template|UndefinedError", re.IGNORECASE),
}


class EndingTeller:
    """For the runs of one automation, live or replayed."""

    def __init__(self, hass: HomeAssistant, privacy: Privacy, config: Any) -> None:
        self._hass, self._privacy, self._config = hass, privacy, config

    def told(self, ended: Json, at: float, ended_at: float | None, orders: Iterable[Json]) -> Json:
        """`ended` is as `traces.ending` gives it. An order has an `action`, `entity_ids` and `at`."""
        orders = list(orders)
        stops = ended.get("stops") or ([ended["condition"]] if ended.get("condition") else [])
        failed = node_at(self._config, ended["failed_step"]) if ended.get("failed_step") else None
        error = ended.get("error")
        return filled(
            at=at,
            ended_at=ended_at,
            outcome=ended["outcome"],
            trigger_entity_id=next(iter(self._shared([ended["trigger"].get("entity_id")])), None),
            stops=list(map(self._stop, stops)),
            orders=[
                {
                    "entity_id": entity_id,
                    "action": verb_of(order["action"], order.get("data")),
                    "at": order["at"],
                }
                for order in orders
                for entity_id in self._shared(order["entity_ids"])
            ][:MOST_ENTITIES],
            has_acted=bool(orders),
            error=error and next((kind for kind, text in _ERRORS.items() if text.search(error)), "other"),
            failed_for=self._shared(used.entity_id for used in self._controlled(failed)),
            failed_to_notify=notifies(failed) or None,
        )

    def _stop(self, stop: Json) -> Json:
        kind = stop["kind"].partition(".")[0]
        if (
            kind == "template"
            and not stop["entity_ids"]
            and "now()" in str(node_at(self._config, stop["path"]))
        ):
            kind = "time"
        held = [node for path in stop.get("guards", ()) for node in self._guarded(path, stop["step"])]
        is_of_presence = stop["entity_ids"] == [HOME_ZONE]
        limits = {
            side: limit
            for side in ("above", "below")
            if isinstance(limit := stop[side], int | float) and math.isfinite(limit)
        }
        weekdays = stop["weekdays"] or ()
        return filled(
            kind="presence" if is_of_presence else kind if kind in ("time", "sun", "template") else "state",
            entity_ids=self._shared(stop["entity_ids"]),
            attribute=(name := stop["attribute"]) and (name if _NAME.fullmatch(str(name)) else "other"),
            mode=self._mode(stop),
            **({} if is_of_presence else limits),
            is_in_another_zone=_is_in_another_zone(stop) or None,
            is_too_recent=stop["is_too_recent"] or None,
            is_negated=stop["is_negated"] or None,
            weekdays=sorted(map(WEEKDAYS.index, [weekdays] if isinstance(weekdays, str) else weekdays)),
            **{side: _clock(stop[f"{side}_at"]) for side in ("after", "before")},
            **{f"{side}_sun": stop[side] for side in ("after", "before") if stop[side] in _SUN_SIDES},
            holds_back=[
                filled(entity_id=used.entity_id, action=used.action)
                for used in self._controlled(held)
                if self._privacy.is_described(used.entity_id)
            ][:MOST_ENTITIES],
        )

    def _mode(self, stop: Json) -> str | None:
        """The history does not hold these attributes, so the value that was met goes along."""
        is_told = stop["attribute"] in _MODES and isinstance(stop["value"], str) and stop["entity_id"]
        return (
            stop["value"][:LONGEST_ACTIVITY]
            if is_told and self._privacy.is_streamed(stop["entity_id"])
            else None
        )

    def _guarded(self, path: str, step: str) -> list[Any]:
        if path != step:
            return [node_at(self._config, path)]
        parent, _, index = path.rpartition("/")
        siblings = node_at(self._config, parent)
        return siblings[int(index) + 1 :] if isinstance(siblings, list) else []

    def _controlled(self, steps: Any) -> Iterator[Any]:
        return (used for used in dict.fromkeys(references(self._hass, steps)) if used.role == "controls")

    def _shared(self, entity_ids: Iterable[str | None]) -> list[str]:
        named = dict.fromkeys(key for key in entity_ids if isinstance(key, str) and "." in key)
        return list(filter(self._privacy.is_described, named))[:MOST_ENTITIES]


def _is_in_another_zone(stop: Json) -> bool:
    """Somebody at work is not `not_home`."""
    is_a_person = str(stop["entity_id"]).startswith(("person.", "device_tracker."))
    is_elsewhere = stop["value"] not in (None, "home", "not_home", "unknown", "unavailable")
    return is_a_person and is_elsewhere and "not_home" in str(stop["wanted"]) and not stop["is_negated"]


def _clock(moment: str | None) -> str | None:
    if moment and (parsed := dt_util.parse_datetime(moment)):
        return f"{dt_util.as_local(parsed):%H:%M}"
    return match[1].zfill(5) if (match := _CLOCK.search(moment or "")) else None
