"""Who is asking, in the sidecar's terms."""

from collections.abc import Callable, Iterable

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import UnknownUser

from .models import Json
from .runtime import loaded_runtime


async def async_scope(hass: HomeAssistant, context: Context) -> Json:
    """Return the scope that a read on behalf of `context` must carry."""
    # Automations have no user, and Home Assistant lets them do what an admin may.
    return scope_of(hass, user) if (user := await _async_user(hass, context)) else {"admin": True}


async def async_assistant_scope(hass: HomeAssistant, context: Context | None, assistant: str) -> Json:
    """Return the scope of whoever talks to an assistant: only what is exposed to it exists."""
    user = await _async_user(hass, context) if context else None
    # A voice satellite has no user either, but anyone in the room can talk to it.
    scope: Json = scope_of(hass, user) if user else {"admin": False}
    readable = scope.get("entity_ids", hass.states.async_entity_ids())
    exposed = _described(hass, readable, lambda entity_id: async_should_expose(hass, assistant, entity_id))
    return {**scope, "entity_ids": exposed}


async def async_listeners_scope(hass: HomeAssistant, context: Context) -> Json:
    """Return the scope of a reply that is read out: that of a voice satellite, whoever asked for it."""
    scope = await async_assistant_scope(hass, context, "conversation")
    return {"admin": False, "entity_ids": scope["entity_ids"]}


def scope_of(hass: HomeAssistant, user: User) -> Json:
    scope: Json = {"user_id": user.id, "admin": user.is_admin}
    if not user.permissions.access_all_entities(POLICY_READ):
        scope["entity_ids"] = _described(
            hass,
            hass.states.async_entity_ids(),
            lambda entity_id: user.permissions.check_entity(entity_id, POLICY_READ),
        )
    return scope


async def _async_user(hass: HomeAssistant, context: Context) -> User | None:
    if context.user_id is None:
        return None
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context)
    return user


def _described(
    hass: HomeAssistant, entity_ids: Iterable[str], is_allowed: Callable[[str], bool]
) -> list[str]:
    """The id of an excluded entity must not leave Home Assistant in a scope either."""
    privacy = loaded_runtime(hass).feeder.privacy
    return [key for key in entity_ids if is_allowed(key) and privacy.is_described(key)]
