"""Each action: its fields, and what it asks of the sidecar."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Final

import probatio as vol
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from .assistants import LANGUAGES
from .client import RejectedError
from .const import DOMAIN
from .feed.external import entity_id_for
from .models import Json
from .replay.replayer import FIELDS as REPLAY_FIELDS
from .routes import ROUTES
from .runtime import CopilotRuntime
from .scope import async_listeners_scope, async_scope

QUERY_TYPES: Final = ("semantic", "structural", "causal", "temporal", "contextual")
TIME_CONTEXTS: Final = ("morning", "day", "evening", "night", "weekday", "weekend")
SUGGESTION_STATUSES: Final = ("open", "trial", "accepted", "snoozed", "dismissed")
FINDING_STATUSES: Final = ("open", "waiting", "dismissed")
THING_CATEGORIES: Final = (
    *("appliances", "climate", "energy", "rooms", "media"),
    *("people", "lights", "openings", "sensors", "other"),
)

type Run = Callable[[CopilotRuntime, ServiceCall], Awaitable[Json]]


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    schema: vol.Schema
    # Its name at the sidecar, where that is another.
    route: str = ""
    # For one that does more than pass its fields on.
    run: Run | None = None

    @property
    def route_name(self) -> str:
        return self.route or self.name

    @property
    def changes_something(self) -> bool:
        """Such an action is for admins, and returns data only on request."""
        return self.route_name not in ROUTES or ROUTES[self.route_name].is_for_admins

    async def async_run(self, runtime: CopilotRuntime, call: ServiceCall) -> Json:
        if self.run:
            return await self.run(runtime, call)
        body = dict(call.data)
        match ROUTES[self.route_name].caller:
            case "scope":
                find_scope = async_listeners_scope if body.pop("spoken", False) else async_scope
                body["scope"] = await find_scope(call.hass, call.context)
            case "user_id":
                body["user_id"] = call.context.user_id
        return await runtime.async_send(self.route_name, body)


async def _replay(runtime: CopilotRuntime, call: ServiceCall) -> Json:
    return await runtime.replayer.async_replay(call.data)


async def _import_patterns(runtime: CopilotRuntime, call: ServiceCall) -> Json:
    path = Path(call.hass.config.path(call.data["path"]))
    with await call.hass.async_add_executor_job(_open_allowed, call.hass, path) as file:
        return await runtime.client.import_rules(path.name, file)


async def _add_document(runtime: CopilotRuntime, call: ServiceCall) -> Json:
    fields = dict(call.data)
    path = Path(call.hass.config.path(fields.pop("path")))
    with await call.hass.async_add_executor_job(_open_allowed, call.hass, path) as file:
        form = {name: str(value) for name, value in {**fields, "source": path.as_uri()}.items()}
        report = await runtime.client.add_document(path.name, file, form, call.context.user_id)
    if error := report.pop("error"):
        raise RejectedError(error["message"], error["code"])
    return report


def _open_allowed(hass: HomeAssistant, path: Path) -> BinaryIO:
    try:
        if not hass.config.is_allowed_path(str(path)):
            raise _invalid("path_not_allowed", path=str(path))
        if not path.is_file():
            raise _invalid("file_not_found", path=str(path))
        return path.open("rb")
    except (OSError, ValueError) as err:
        raise _invalid("file_unreadable", path=str(path), message=str(err)) from err


async def _forget(runtime: CopilotRuntime, call: ServiceCall) -> Json:
    targets = {
        f"{field}s": ids
        for field in ("entity_id", "device_id", "area_id", "preference_id")
        if (ids := call.data.get(field))
    }
    switches = {name: True for name in ("everything", "keep_learning", "damaged_copies") if call.data[name]}
    is_only_copies = "damaged_copies" in switches and not targets
    if bool(targets) == call.data["everything"] and not is_only_copies:
        raise _invalid("forget_what")
    return await runtime.async_send("forget", {**targets, **switches})


def _invalid(key: str, **placeholders: str) -> ServiceValidationError:
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def _entity_id(value: object) -> str:
    """Also ours for statistics that belong to no entity, which Home Assistant would refuse."""
    text = entity_id_for(cv.string(value).lower())
    cv.entity_id(text.replace("__", "_", 1))
    return text


def _as_json(value: object) -> object:
    """YAML makes a date of 2026-03-01."""
    try:
        return json_loads(json_bytes(value))
    except TypeError as err:
        raise vol.Invalid("holds a value that is no text, number or date") from err


_TEXTS: Final = vol.All(vol.EnsureList(), [cv.string])
_ENTITY_IDS: Final = vol.All(vol.EnsureList(), [_entity_id])
_LIMIT_FIELDS: Final = {
    vol.Optional("max_results"): vol.All(vol.Coerce(int), vol.Range(min=1, max=100)),
    vol.Optional("min_confidence"): vol.All(vol.Coerce(float), vol.Range(min=0, max=1)),
}
_RESULT_FIELDS: Final = {**_LIMIT_FIELDS, vol.Optional("include_evidence"): cv.boolean}
_PAGE_FIELDS: Final = {vol.Optional("limit"): vol.Coerce(int), vol.Optional("offset"): vol.Coerce(int)}
_SPOKEN_FIELD: Final = {vol.Optional("spoken"): cv.boolean}
_SHELF_FIELDS: Final = {vol.Optional(name): cv.string for name in ("collection", "device_id", "area_id")}

ACTIONS: Final = (
    Action(
        "ask",
        vol.Schema(
            {
                vol.Required("question"): cv.string,
                vol.Optional("conversation_id"): cv.string,
                **_SPOKEN_FIELD,
                vol.Optional("area_id"): cv.string,
                vol.Optional("language"): vol.In(LANGUAGES),
            }
        ),
    ),
    Action(
        "history",
        vol.Schema(
            {
                vol.Required("query"): vol.All(vol.Any(dict, cv.string), _as_json),
                **_SPOKEN_FIELD,
                vol.Optional("language"): vol.In(LANGUAGES),
            }
        ),
    ),
    Action(
        "query",
        vol.Schema(
            {
                vol.Optional("text"): cv.string,
                vol.Optional("query_type"): vol.In(QUERY_TYPES),
                vol.Optional("entity_id"): _entity_id,
                vol.Optional("zone_id"): cv.string,
                vol.Optional("mood"): cv.string,
                vol.Optional("time_context"): vol.In(TIME_CONTEXTS),
                vol.Optional("max_hops"): vol.All(vol.Coerce(int), vol.Range(min=1, max=5)),
                **_RESULT_FIELDS,
            }
        ),
    ),
    Action("related_patterns", vol.Schema({vol.Required("entity_id"): _entity_id, **_RESULT_FIELDS})),
    Action(
        "list_suggestions", vol.Schema({vol.Optional("status"): vol.In(SUGGESTION_STATUSES), **_PAGE_FIELDS})
    ),
    Action(
        "list_findings",
        vol.Schema({vol.Optional("status"): vol.In(FINDING_STATUSES), **_PAGE_FIELDS, **_SPOKEN_FIELD}),
    ),
    Action(
        "list_things",
        vol.Schema(
            {
                vol.Optional("text"): cv.string,
                vol.Optional("category"): vol.In(THING_CATEGORIES),
                vol.Optional("kind"): cv.string,
                vol.Optional("area_id"): cv.string,
                vol.Optional("unsure"): cv.boolean,
                vol.Optional("language"): vol.In(LANGUAGES),
                **_PAGE_FIELDS,
            }
        ),
    ),
    Action(
        "set_thing",
        vol.Schema(
            {
                vol.Required("thing_id"): cv.string,
                vol.Optional("kind"): cv.string,
                vol.Optional("name"): cv.string,
                vol.Optional("sources"): {cv.string: _ENTITY_IDS},
                vol.Optional("detach"): _ENTITY_IDS,
                vol.Optional("dismissed"): cv.boolean,
                vol.Optional("reset"): cv.boolean,
            }
        ),
    ),
    Action(
        "check_documents",
        vol.Schema(
            {
                vol.Required("checklist"): vol.Any(dict, list, cv.string),
                vol.Optional("document"): cv.string,
                **_SHELF_FIELDS,
            }
        ),
    ),
    Action("get_mood", vol.Schema({vol.Optional("zone_id"): cv.string})),
    Action(
        "mood_entities",
        vol.Schema(
            {
                vol.Required("mood"): cv.string,
                vol.Optional("zone_id"): cv.string,
                vol.Optional("time_context"): vol.In(TIME_CONTEXTS),
                **_LIMIT_FIELDS,
            }
        ),
    ),
    Action(
        "update_suggestion",
        vol.Schema(
            {
                vol.Required("suggestion_id"): cv.string,
                vol.Required("status"): vol.In(SUGGESTION_STATUSES),
                vol.Optional("days"): vol.Coerce(int),
            }
        ),
    ),
    Action(
        "dismiss_finding",
        vol.Schema({vol.Required("finding_id"): cv.string, vol.Optional("undo"): cv.boolean}),
    ),
    Action(
        "add_document",
        vol.Schema(
            {
                vol.Required("path"): cv.string,
                **_SHELF_FIELDS,
                vol.Optional("shared"): cv.boolean,
                vol.Optional("replace"): cv.boolean,
            }
        ),
        route="add_documents",
        run=_add_document,
    ),
    Action(
        "remove_document",
        vol.Schema(
            {
                vol.Optional("document"): cv.string,
                vol.Optional("collection"): cv.string,
                vol.Optional("whole_collection"): cv.boolean,
            }
        ),
    ),
    Action("set_mood", vol.Schema({vol.Required("mood"): cv.string, vol.Optional("zone_id"): cv.string})),
    Action("remember", vol.Schema({vol.Required("text"): cv.string})),
    Action("replay_automation", vol.Schema(REPLAY_FIELDS), run=_replay),
    Action("learn", vol.Schema({})),
    Action(
        "set_zone",
        vol.Schema(
            {
                vol.Required("name"): cv.string,
                vol.Optional("areas", default=list): _TEXTS,
                vol.Optional("zone_id"): cv.string,
            }
        ),
        route="zones",
    ),
    Action(
        "import_patterns",
        vol.Schema({vol.Required("path"): cv.string}),
        route="import",
        run=_import_patterns,
    ),
    Action(
        "merge_entity",
        vol.Schema({vol.Required("old_entity_id"): _entity_id, vol.Required("new_entity_id"): _entity_id}),
    ),
    Action(
        "forget",
        vol.Schema(
            {
                vol.Optional("entity_id"): vol.Any(cv.entity_ids, _ENTITY_IDS),
                vol.Optional("device_id"): _TEXTS,
                vol.Optional("area_id"): _TEXTS,
                vol.Optional("preference_id"): _TEXTS,
                vol.Optional("everything", default=False): cv.boolean,
                vol.Optional("keep_learning", default=False): cv.boolean,
                vol.Optional("damaged_copies", default=False): cv.boolean,
            }
        ),
        run=_forget,
    ),
)
