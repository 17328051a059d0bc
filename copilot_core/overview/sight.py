"""What one asker sees of the habits and the graph, and what it is called in their language."""

from functools import cached_property
from typing import Any

from copilot_core.documents.library import Library
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.home.scope import View
from copilot_core.knowledge_graph.models import Edge, Node
from copilot_core.knowledge_graph.traversal import sees_edge, sees_node
from copilot_core.language.locale import Locale

# These exist only through what carries them, so a label on hidden things alone is hidden too.
CARRIED_TYPES = frozenset({"tag", "cap"})


class Sight:
    def __init__(self, view: View, knowledge: Knowledge, library: Library, locale: Locale) -> None:
        self.view, self.home, self.knowledge = view, view.home, knowledge
        self._library = library
        self.words = HabitPresenter(view.home, locale)
        self.say = self.words.wording.say

    @cached_property
    def habits(self) -> dict[str, Habit]:
        """Strongest first."""
        ordered = sorted(self.knowledge.habits, key=lambda habit: (-habit.strength, habit.id))
        return {habit.id: habit for habit in ordered if self.view.sees(habit.entity_ids)}

    @cached_property
    def _document_ids(self) -> set[str]:
        return {document.id for document in self._library.visible(self.view)}

    @property
    def sees_everything(self) -> bool:
        return self.view.scope.admin and self.view.scope.entity_ids is None

    def shows_node(self, node: Node) -> bool:
        if node.type == "pattern":
            return node.id in self.habits and self.habits[node.id].status != "faded"
        if node.type == "document":
            return node.id in self._document_ids
        # An entity's id already says its domain.
        return node.type != "domain" and sees_node(self.view, node)

    def shows_edge(self, edge: Edge) -> bool:
        """Its ends aside. The short cut between a habit's ends repeats the habit, which may be hidden."""
        is_short_cut = edge.type == "correlates" and not edge.source.startswith("pattern:")
        return not is_short_cut and sees_edge(self.view, edge)

    def name(self, node: Node) -> str:
        """The stored name is in the home's language, which may not be the asker's."""
        match node.type:
            case "pattern":
                return self.words.rule(self.habits[node.id])
            case "time":
                return self.say(f"time_names.{node.id}")
            case "mood":
                return self.say(f"moods.{node.id}")
            case "cap":
                return str(self.words.wording.first("capabilities", node.id) or node.name).capitalize()
            case "user":
                return self.words.user(node.id)
        return node.name or node.id

    def habit(self, habit: Habit) -> dict[str, Any]:
        area = self.home.area_of(habit.action.entity_id)
        return {**self.words.as_dict(habit), "rule": self.words.rule(habit), "area": area and area.name}
