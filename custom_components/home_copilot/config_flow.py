"""Connecting to a sidecar: by hand, or as the add-on announces itself."""

from collections.abc import Mapping
from typing import Any, Final

import probatio as vol
from homeassistant.config_entries import SOURCE_HASSIO, SOURCE_USER, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from yarl import URL

from .client import SidecarClient, SidecarError
from .const import DOMAIN, NAME
from .options_flow import CopilotOptionsFlow
from .runtime import CopilotConfigEntry
from .saved import async_get_saved

DEFAULT_PORT: Final = 8099
DEFAULT_URL: Final = f"http://127.0.0.1:{DEFAULT_PORT}"
TOKEN_FIELD: Final = {
    vol.Required(CONF_TOKEN): TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
}
CONNECTION_SCHEMA: Final = vol.Schema({vol.Required(CONF_URL): TextSelector(), **TOKEN_FIELD})


class CopilotConfigFlow(ConfigFlow, domain=DOMAIN):
    """A home has one entry, whose unique id is the domain.

    The sidecar's instance id changes when its data folder is emptied. The discovery's id would make
    uninstalling the add-on delete the entry, and with it the exclusions. The manifest's
    `single_config_entry` would keep a reinstalled add-on from announcing its new token.
    """

    MINOR_VERSION = 2

    _announced: dict[str, str]
    _addon_name: str

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: CopilotConfigEntry) -> CopilotOptionsFlow:
        return CopilotOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
        self._abort_if_unique_id_configured()
        return await self._async_ask("user", CONNECTION_SCHEMA, {CONF_URL: DEFAULT_URL}, user_input)

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        known = {CONF_URL: self._get_reconfigure_entry().data[CONF_URL]}
        return await self._async_ask("reconfigure", CONNECTION_SCHEMA, known, user_input)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        known = {CONF_URL: self._get_reauth_entry().data[CONF_URL]}
        return await self._async_ask("reauth_confirm", vol.Schema(TOKEN_FIELD), known, user_input)

    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        config = discovery_info.config
        self._addon_name = discovery_info.name
        self._announced = {
            CONF_URL: f"http://{config[CONF_HOST]}:{config[CONF_PORT]}",
            CONF_TOKEN: config[CONF_TOKEN],
        }
        entry = await self.async_set_unique_id(DOMAIN)
        # An entry that points to another sidecar stays there.
        is_same_sidecar = entry is not None and entry.data.get(CONF_URL) == self._announced[CONF_URL]
        self._abort_if_unique_id_configured(updates=self._announced if is_same_sidecar else None)
        return await self.async_step_hassio_confirm()

    async def async_step_hassio_confirm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        return await self._async_ask("hassio_confirm", vol.Schema({}), self._announced, user_input)

    async def _async_ask(
        self, step_id: str, schema: vol.Schema, known: dict[str, str], user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        """Show the step's form until what is known and what was entered reach a sidecar."""
        values = {**known, **(user_input or {})}
        errors: dict[str, str] = {}
        if user_input is not None:
            data = {CONF_URL: _base_url(values[CONF_URL]), CONF_TOKEN: values[CONF_TOKEN].strip()}
            if not (errors := await self._async_check(data[CONF_URL], data[CONF_TOKEN])):
                return await self._async_finish(data)
        placeholders = {"url": values[CONF_URL], "example_url": DEFAULT_URL}
        if self.source == SOURCE_HASSIO:
            placeholders["addon"] = self._addon_name
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, values),
            errors=errors,
            description_placeholders=placeholders,
        )

    async def _async_check(self, url: str, token: str) -> dict[str, str]:
        if not url:
            return {CONF_URL: "invalid_url"}
        if not token.isprintable():  # It would not fit into a header.
            return {"base": "invalid_auth"}
        try:
            await SidecarClient(async_get_clientsession(self.hass), url, token).handshake()
        except SidecarError as err:
            return {"base": err.code}
        return {}

    async def _async_finish(self, data: dict[str, str]) -> ConfigFlowResult:
        if self.source in (SOURCE_USER, SOURCE_HASSIO):
            options = (await async_get_saved(self.hass)).options_of_removed_entry
            return self.async_create_entry(title=NAME, data=data, options=options)
        entry = self.hass.config_entries.async_get_known_entry(self.context["entry_id"])
        return self.async_update_reload_and_abort(entry, data_updates=data)


def _base_url(typed: str) -> str:
    """Complete an address as people type it. Empty if it is none."""
    typed = typed.strip()
    try:
        url = URL(typed if "://" in typed else f"http://{typed}")
        if url.scheme not in ("http", "https") or not url.host or " " in url.host or url.user or url.password:
            return ""
        if "://" not in typed and url.explicit_port is None:
            url = url.with_port(DEFAULT_PORT)
    except ValueError:
        return ""
    return str(url.with_query(None).with_fragment(None)).rstrip("/")
