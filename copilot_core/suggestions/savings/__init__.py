"""Automations that would save what the history shows to be wasted. Every figure is a measured one."""

from collections.abc import Iterator

from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.home.reader import Readers
from copilot_core.suggestions.proposal import Proven
from copilot_core.suggestions.savings.heating import heating_an_empty_house, heating_at_open_windows
from copilot_core.suggestions.savings.loads import dear_hours, standby
from copilot_core.suggestions.savings.survey import FEWEST_DAYS, Survey


def savings(readers: Readers, recording: RecordedStates) -> Iterator[Proven]:
    survey = Survey(readers, recording)
    if survey.days >= FEWEST_DAYS:
        for find in (heating_at_open_windows, heating_an_empty_house, standby, dear_hours):
            yield from find(survey)
