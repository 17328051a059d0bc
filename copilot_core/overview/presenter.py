"""Which habits and parts of the graph the panel shows, and what they are called in the asker's language."""

from msgspec import structs

from copilot_core.habits.model import Habit
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.reader import HabitReader
from copilot_core.habits.replies import ShownHabit
from copilot_core.home.reader import Readers
from copilot_core.knowledge_graph.models import Edge, Node
from copilot_core.language.wording import Locale
from copilot_core.things.reader import ThingReader

# Nodes of these types are shown only while linked, so a label that only hidden things have is hidden too.
CARRIED_TYPES = frozenset({"tag", "cap"})


class ListedHabit(ShownHabit):
    rule: str
    area: str | None


class PanelPresenter(HabitPresenter):
    def __init__(self, readers: Readers, locale: Locale) -> None:
        super().__init__(readers[ThingReader].things, locale)
        self.say = self.wording.say
        ordered = sorted(readers[HabitReader].knowledge.habits, key=lambda habit: (-habit.strength, habit.id))
        self.habits = {habit.id: habit for habit in ordered}

    def shows_node(self, node: Node) -> bool:
        if node.type == "pattern":
            return node.id in self.habits and self.habits[node.id].status != "faded"
        # An entity's id already says its domain, and its details name its thing.
        return node.type not in ("domain", "thing")

    def shows_edge(self, edge: Edge) -> bool:
        """The short cut between a habit's ends would only repeat the habit."""
        return edge.type != "correlates" or edge.source.startswith("pattern:")

    def node_name(self, node: Node) -> str:
        """The stored name is in the home's language, which may not be the asker's."""
        match node.type:
            case "pattern":
                return self.rule(self.habits[node.id])
            case "entity":
                return self.spoken.entity(node.id)
            case "time":
                return self.say(f"time_names.{node.id}")
            case "mood":
                return self.say(f"moods.{node.id}")
            case "cap":
                return str(self.wording.first("capabilities", node.id) or node.name).capitalize()
            case "user":
                return self.user(node.id)
        return node.name or node.id

    def listed(self, habit: Habit) -> ListedHabit:
        area = self.home.area_of(habit.action.entity_id)
        return ListedHabit(
            **structs.asdict(self.habit(habit)), rule=self.rule(habit), area=area.name if area else None
        )
