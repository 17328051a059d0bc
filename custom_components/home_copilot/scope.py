"""Who is asking, in the sidecar's terms."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import UnknownUser

from .models import Json


async def async_scope(hass: HomeAssistant, context: Context) -> Json:
    """Return the scope that a read on behalf of `context` must carry."""
    if context.user_id is None:
        # Automations have no user, and Home Assistant lets them do what an admin may.
        return {"admin": True}
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context)
    return scope_of(hass, user)


def scope_of(hass: HomeAssistant, user: User) -> Json:
    scope: Json = {"user_id": user.id, "admin": user.is_admin}
    if not user.permissions.access_all_entities(POLICY_READ):
        scope["entity_ids"] = [
            entity_id
            for entity_id in hass.states.async_entity_ids()
            if user.permissions.check_entity(entity_id, POLICY_READ)
        ]
    return scope
