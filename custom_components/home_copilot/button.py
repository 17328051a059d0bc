"""The button that starts learning."""

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity import CopilotEntity
from .runtime import CopilotConfigEntry

PARALLEL_UPDATES = 1
LEARN = ButtonEntityDescription(key="learn")


async def async_setup_entry(
    hass: HomeAssistant, entry: CopilotConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([CopilotActionButton(entry.runtime_data.coordinator, Platform.BUTTON, LEARN)])


class CopilotActionButton(CopilotEntity, ButtonEntity):
    """Runs the action of the same name as whoever pressed, so that the action's admin check holds."""

    async def async_press(self) -> None:
        await self.hass.services.async_call(
            DOMAIN, self.entity_description.key, blocking=True, context=self._context
        )
