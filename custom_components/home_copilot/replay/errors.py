"""Why a replay gave no result. Each class's `code` is the key of its translation."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN


class ReplayError(HomeAssistantError):
    code: str

    def __init__(self, message: str) -> None:
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=self.code,
            translation_placeholders={"message": message},
        )
        self.reason = message


class InvalidAutomationError(ReplayError, ServiceValidationError):
    code = "invalid_automation"


class InvalidPeriodError(ReplayError, ServiceValidationError):
    code = "invalid_period"


class ReplayFailedError(ReplayError):
    code = "replay_failed"
