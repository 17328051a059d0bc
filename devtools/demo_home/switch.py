"""Plugs and switches."""

from homeassistant.components.switch import SwitchEntity

from .entity import DemoToggle, platform


class DemoSwitch(DemoToggle, SwitchEntity):
    pass


async_setup_entry = platform("switch", DemoSwitch)
