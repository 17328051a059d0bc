"""The panel's five readings: checks the request, and reads one moment of the stores for one asker."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, get_args

from copilot_core import validation as v
from copilot_core.documents.library import Library
from copilot_core.errors import InvalidRequestError
from copilot_core.habits.store import HabitStore
from copilot_core.history.store import EventStore
from copilot_core.home.scope import ADMIN, Scope, View
from copilot_core.home.settings import SettingsStore
from copilot_core.home.store import HomeStore
from copilot_core.json_object import Json
from copilot_core.knowledge_graph.graph_store import GraphStore
from copilot_core.knowledge_graph.models import EdgeType
from copilot_core.language.locale import locale_of
from copilot_core.moods.lessons import LessonStore
from copilot_core.overview import listings
from copilot_core.overview.details import Details
from copilot_core.overview.inventory import Inventory
from copilot_core.overview.learning import learning_progress
from copilot_core.overview.picture import picture
from copilot_core.overview.sight import Sight
from copilot_core.storage.database import Storage

_EDGE = v.record({"source": v.name, "type": v.one_of(*get_args(EdgeType)), "target": v.name})
_SELECTION = v.record({}, {"node": v.name, "edge": _EDGE})
_OVERVIEW = v.record({"include_entities": v.flag})


class Panel:
    def __init__(
        self,
        storage: Storage,
        settings: SettingsStore,
        homes: HomeStore,
        events: EventStore,
        habits: HabitStore,
        graph: GraphStore,
        lessons: LessonStore,
        library: Library,
    ) -> None:
        self._storage, self._settings, self._homes, self._events = storage, settings, homes, events
        self._habits, self._graph, self._lessons, self._library = habits, graph, lessons, library

    def graph(
        self, *, language: str | None = None, time_format: str | None = None, scope: Scope = ADMIN
    ) -> Json:
        with self._seen_by(scope, language, time_format) as sight:
            return picture(sight, self._graph)

    def graph_detail(
        self,
        *,
        node: str | None = None,
        edge: Mapping[str, str] | None = None,
        language: str | None = None,
        time_format: str | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        given = v.validated(_SELECTION, {"node": node, "edge": edge})
        if len(given) != 1:
            raise InvalidRequestError("Give either node or edge.")
        with self._seen_by(scope, language, time_format) as sight:
            details = Details(sight, self._graph, self._events)
            return details.of_node(given["node"]) if "node" in given else details.of_edge(**given["edge"])

    def list_habits(
        self,
        *,
        language: str | None = None,
        time_format: str | None = None,
        scope: Scope = ADMIN,
        **filters: Any,
    ) -> Json:
        wanted = v.validated(listings.HABIT_FILTER, filters)
        with self._seen_by(scope, language, time_format) as sight:
            return listings.list_habits(sight, wanted)

    def list_zones(
        self, *, language: str | None = None, time_format: str | None = None, scope: Scope = ADMIN
    ) -> Json:
        with self._seen_by(scope, language, time_format) as sight:
            return listings.list_zones(sight.view)

    def overview(
        self,
        *,
        include_entities: bool = False,
        language: str | None = None,
        time_format: str | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        v.validated(_OVERVIEW, {"include_entities": include_entities})
        with self._seen_by(scope, language, time_format) as sight:
            inventory = Inventory(sight, self._storage, self._homes, self._events, self._lessons)
            return {
                "stored": inventory.totals(self._settings.current),
                "learning": learning_progress(sight, inventory, self._habits.last_learned),
                "preferences": inventory.preferences,
                "forgettable": inventory.forgettable() if include_entities else None,
            }

    @contextmanager
    def _seen_by(self, scope: Scope, language: str | None, time_format: str | None) -> Iterator[Sight]:
        locale = locale_of({"language": language, "time_format": time_format})
        with self._storage.snapshot():
            yield Sight(View(self._homes.home, scope), self._habits.knowledge, self._library, locale)
