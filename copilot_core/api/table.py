"""Every operation of the sidecar. A row's name is its Python method."""

from copilot_core.api.operation import Client, Operation
from copilot_core.ask.service import ask, example_questions
from copilot_core.checkup.presenting import list_findings
from copilot_core.documents.criteria.checking import check_documents
from copilot_core.documents.queries import list_documents, search_documents
from copilot_core.habits.presenting import all_habits
from copilot_core.history_query import running
from copilot_core.history_query.past_states import past_states
from copilot_core.moods.estimator import get_mood
from copilot_core.overview import details, learning, listings, picture
from copilot_core.overview.things.choices import thing_choices
from copilot_core.overview.things.details import thing_details
from copilot_core.overview.things.listing import list_things
from copilot_core.rag import queries
from copilot_core.services import deciding, documents, forgetting, history, home, importing, moods, restoring
from copilot_core.services.correcting import set_thing
from copilot_core.services.learning import learn
from copilot_core.services.status import info, status
from copilot_core.suggestions.listing import list_suggestions


class DocumentOperations(Client):
    """Where no collection is named, files go into `default` and everything else means all collections."""

    add = Operation(documents.add_documents, "add_documents", is_slow=True, is_upload=True)
    list = Operation(list_documents, "list_documents")
    remove = Operation(documents.remove_document, "remove_document", is_slow=True)
    share = Operation(documents.share_document, "share_document")
    search = Operation(search_documents, "search_documents", searches=True)
    check = Operation(check_documents, "check_documents", is_slow=True, searches=True)
    evaluate = Operation(documents.evaluate_documents, "evaluate_documents", is_slow=True, searches=True)


class PanelOperations(Client):
    graph = Operation(picture.picture)
    graph_detail = Operation(details.graph_detail)
    list_habits = Operation(listings.list_habits)
    list_zones = Operation(listings.list_zones)
    thing_choices = Operation(thing_choices)
    overview = Operation(learning.overview)


class Operations(Client):
    info = Operation(info, method="GET", catches_up=False)
    status = Operation(status, method="GET", catches_up=False)
    set_settings = Operation(home.set_settings, "settings", "PUT", catches_up=False, argument="settings")
    set_home = Operation(home.set_home, "home", "PUT", catches_up=False, argument="description")
    set_zone = Operation(home.set_zone, "zones")
    merge_entity = Operation(home.merge_entity, is_slow=True)

    add_events = Operation(history.add_events, "events", catches_up=False, argument="batch")
    sync_state = Operation(history.sync_state, "sync", "GET", catches_up=False)
    wanted_statistics = Operation(history.wanted_statistics, "statistics", "GET", catches_up=False)
    add_statistics = Operation(history.add_statistics, "statistics", catches_up=False, argument="page")
    import_files = Operation(importing.import_files, "import", is_slow=True, is_upload=True)

    history = Operation(running.history)
    past_states = Operation(past_states, catches_up=False)
    ask = Operation(ask, is_slow=True)
    example_questions = Operation(example_questions)
    query = Operation(queries.run_query, searches=True, argument="query")
    search = Operation(queries.search, searches=True)
    related_patterns = Operation(queries.related_patterns)

    list_things = Operation(list_things)
    thing_details = Operation(thing_details)
    set_thing = Operation(set_thing)

    learn = Operation(learn, is_slow=True)
    habits = Operation(all_habits, method="GET")
    suggestions = Operation(list_suggestions, "list_suggestions")
    update_suggestion = Operation(deciding.update_suggestion)
    findings = Operation(list_findings, "list_findings")
    dismiss_finding = Operation(deciding.dismiss_finding)

    get_mood = Operation(get_mood, searches=True)
    set_mood = Operation(moods.set_mood, searches=True)
    mood_entities = Operation(queries.mood_entities)
    remember = Operation(moods.remember)

    forget = Operation(forgetting.forget, is_slow=True)
    share_forgotten = Operation(restoring.share_forgotten, "forgotten", is_slow=True, catches_up=False)
    let_in = Operation(forgetting.let_in, is_slow=True)

    @property
    def documents(self) -> DocumentOperations:
        return DocumentOperations(self.call)

    @property
    def panel(self) -> PanelOperations:
        return PanelOperations(self.call)


OPERATIONS = tuple(
    row
    for group in (Operations, DocumentOperations, PanelOperations)
    for row in vars(group).values()
    if isinstance(row, Operation)
)
ASK, STATUS = vars(Operations)["ask"], vars(Operations)["status"]
