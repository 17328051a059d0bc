"""Registers the actions, and does what is the same for each of them."""

from functools import partial

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.service import async_register_admin_service

from .actions import ACTIONS, Action
from .client import RejectedError, SidecarError
from .const import DOMAIN
from .runtime import loaded_runtime


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    for action in ACTIONS:
        handler = partial(_async_handle, action)
        if action.changes_something:
            async_register_admin_service(
                hass, DOMAIN, action.name, handler, action.schema, SupportsResponse.OPTIONAL
            )
        else:
            hass.services.async_register(DOMAIN, action.name, handler, action.schema, SupportsResponse.ONLY)


async def _async_handle(action: Action, call: ServiceCall) -> ServiceResponse:
    runtime = loaded_runtime(call.hass)
    try:
        reply = await action.async_run(runtime, call)
    except SidecarError as err:
        error = ServiceValidationError if isinstance(err, RejectedError) else HomeAssistantError
        raise error(
            translation_domain=DOMAIN,
            translation_key=err.code,
            translation_placeholders={"message": str(err), "url": runtime.client.url},
        ) from err
    return reply if call.return_response else None
