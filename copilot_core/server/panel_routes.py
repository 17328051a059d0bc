"""The routes behind the panel and the brain graph."""

from collections.abc import Collection
from typing import Any

from copilot_core.copilot import Copilot
from copilot_core.language.locale import LOCALE_FIELDS
from copilot_core.overview.listings import HABIT_FIELDS
from copilot_core.server.route import Route, taking


def _reading(name: str, fields: Collection[str] = ()) -> Route:
    def read(copilot: Copilot, **given: Any) -> Any:
        return getattr(copilot.panel, name)(**given)

    return Route("POST", name, taking(read, [], (*fields, *LOCALE_FIELDS, "scope")))


PANEL_ROUTES = (
    _reading("graph"),
    _reading("graph_detail", ("node", "edge")),
    _reading("list_habits", HABIT_FIELDS),
    _reading("list_zones"),
    _reading("overview", ("include_entities",)),
)
