"""The options: one form in sections, stored flat."""

from typing import Any

import probatio as vol
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.core import valid_domain
from homeassistant.data_entry_flow import section
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    AreaSelector,
    AreaSelectorConfig,
    BooleanSelector,
    DeviceSelector,
    DeviceSelectorConfig,
    EntitySelector,
    EntitySelectorConfig,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)

from .const import (
    CONF_EXCLUDED_AREAS,
    CONF_EXCLUDED_DEVICES,
    CONF_EXCLUDED_DOMAINS,
    CONF_EXCLUDED_ENTITIES,
    CONF_EXCLUDED_PATTERNS,
    SERVER_PROVIDERS,
)
from .feed.exclusions import Exclusions, unmatched_in
from .saved import async_get_saved


class CopilotOptionsFlow(OptionsFlow):
    def __init__(self) -> None:
        self._picked: list[str] = []
        self._reported: set[str] = set()

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        saved, entry = await async_get_saved(self.hass), self.config_entry
        if user_input is None:
            self._picked = Exclusions(self.hass, entry.options, saved).picked_entity_ids()
            return await self._async_show({**entry.options, CONF_EXCLUDED_ENTITIES: self._picked}, {})
        options = {name: value for fields in user_input.values() for name, value in fields.items()}
        if problem := _problem(options):
            return await self._async_show(options, {"base": problem})
        # It may be meant for what is still to come, so saying it once is enough.
        if not self._reported.issuperset(unmatched := unmatched_in(self.hass, options)):
            self._reported.update(unmatched)
            return await self._async_show(options, {"base": "matches_nothing"})
        lifted = set(self._picked).difference(options.get(CONF_EXCLUDED_ENTITIES, ()))
        saved.async_drop_exclusions(
            e.id for e in filter(None, map(er.async_get(self.hass).async_get, lifted))
        )
        # Lifting the exclusion of a renamed entity may leave the options as they were, so always reload.
        self.hass.config_entries.async_update_entry(entry, options=options)
        self.hass.config_entries.async_schedule_reload(entry.entry_id)
        return self.async_create_entry(data=options)

    async def _async_show(self, options: dict[str, Any], errors: dict[str, str]) -> ConfigFlowResult:
        sections = await self._async_sections(options)
        schema = vol.Schema(
            {
                vol.Required(name): section(
                    vol.Schema(fields),
                    {"collapsed": name != "privacy" and errors.get("base") in (None, "matches_nothing")},
                )
                for name, fields in sections.items()
            }
        )
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(schema, dict.fromkeys(sections, options)),
            errors=errors,
            description_placeholders={"unmatched": ", ".join(unmatched_in(self.hass, options))},
        )

    async def _async_sections(self, options: dict[str, Any]) -> dict[str, dict[vol.Marker, Any]]:
        domains = sorted({state.domain for state in self.hass.states.async_all()})
        # System accounts are listed too: an add-on such as Node-RED acts as the Supervisor.
        names = {user.id: user.name or user.id for user in await self.hass.auth.async_get_users()}
        for user_id in (*options.get("program_users", ()), *options.get("ignored_users", ())):
            names.setdefault(user_id, user_id)  # A deleted account still has a history.
        choices = [SelectOptionDict(value=user_id, label=name) for user_id, name in names.items()]
        users = SelectSelector(
            SelectSelectorConfig(options=choices, multiple=True, sort=True, mode=SelectSelectorMode.DROPDOWN)
        )
        return {
            "privacy": {
                vol.Optional(CONF_EXCLUDED_ENTITIES): EntitySelector(EntitySelectorConfig(multiple=True)),
                vol.Optional(CONF_EXCLUDED_DEVICES): DeviceSelector(DeviceSelectorConfig(multiple=True)),
                vol.Optional(CONF_EXCLUDED_AREAS): AreaSelector(AreaSelectorConfig(multiple=True)),
                vol.Optional(CONF_EXCLUDED_DOMAINS): SelectSelector(
                    SelectSelectorConfig(options=domains, multiple=True, custom_value=True)
                ),
                vol.Optional(CONF_EXCLUDED_PATTERNS): TextSelector(TextSelectorConfig(multiple=True)),
            },
            "accounts": {vol.Optional("program_users"): users, vol.Optional("ignored_users"): users},
            "storage": {
                vol.Required("learn_days", default=90): _whole_number(7, 400, "d"),
                vol.Optional("keep_days"): _whole_number(30, 3650, "d"),
                vol.Required("max_size_mb", default=1024): _whole_number(50, 100_000, "MB"),
            },
            "embedding": {
                vol.Required("embedding_provider", default="local"): _providers("embedding", "local"),
                vol.Optional("embedding_folder"): TextSelector(),
                **_server_fields("embedding"),
            },
            "language_model": {
                vol.Required("llm_provider", default="none"): _providers("llm"),
                **_server_fields("llm"),
                vol.Required("enable_llm_thinking", default=False): BooleanSelector(),
            },
        }


def _providers(prefix: str, *own: str) -> SelectSelector:
    return SelectSelector(
        SelectSelectorConfig(
            options=[*own, *SERVER_PROVIDERS, "none"],
            translation_key=f"{prefix}_provider",
            mode=SelectSelectorMode.DROPDOWN,
        )
    )


def _server_fields(prefix: str) -> dict[vol.Marker, Any]:
    return {
        vol.Optional(f"{prefix}_url"): TextSelector(TextSelectorConfig(type=TextSelectorType.URL)),
        vol.Optional(f"{prefix}_model"): TextSelector(),
        vol.Optional(f"{prefix}_api_key"): TextSelector(
            TextSelectorConfig(type=TextSelectorType.PASSWORD, autocomplete="off")
        ),
    }


def _whole_number(lowest: int, highest: int, unit: str) -> Any:
    config = NumberSelectorConfig(
        min=lowest, max=highest, step=1, unit_of_measurement=unit, mode=NumberSelectorMode.BOX
    )
    return vol.All(NumberSelector(config), vol.Coerce(int))


def _problem(options: dict[str, Any]) -> str | None:
    if "keep_days" in options and options["keep_days"] < options["learn_days"]:
        return "keep_shorter_than_learn"
    # Such a domain or pattern would exclude nothing, while the user believes it does.
    if not all(valid_domain(domain.strip().lower()) for domain in options.get(CONF_EXCLUDED_DOMAINS, ())):
        return "invalid_domain"
    patterns = [pattern.strip() for pattern in options.get(CONF_EXCLUDED_PATTERNS, ()) if pattern.strip()]
    if any({" ", ","} & set(pattern) or not {".", "*"} & set(pattern) for pattern in patterns):
        return "invalid_pattern"
    return _server_problem(options, "embedding") or _server_problem(options, "llm")


def _server_problem(options: dict[str, Any], prefix: str) -> str | None:
    if options[f"{prefix}_provider"] not in SERVER_PROVIDERS:
        return None
    url, model = (options.get(f"{prefix}_{field}", "").strip() for field in ("url", "model"))
    if not (url and model):
        return f"{prefix}_server_incomplete"
    try:
        cv.url(url)
    except vol.Invalid:
        return f"{prefix}_invalid_url"
    return None
