"""Random history queries about the written-out home."""

from datetime import datetime

from copilot_core.ask.phrasing import Phrasing
from copilot_core.figures.calendar import Calendar
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN
from copilot_core.language.wording import Locale
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_datetime
from tests.core.ask import home


def speaking(copilot, language):
    """The readers and the phrasing, at the home's present."""
    now = from_datetime(datetime.fromisoformat(home.NOW), home.ZONE)
    readers = Readers(copilot.backend.services.stores, ADMIN, now=now)
    calendar = Calendar(home.ZONE, now, readers[HistoryReader].start())
    return readers, Phrasing(readers[ThingReader].things, calendar, Locale(language=language))
