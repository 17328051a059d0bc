import pytest

from copilot_core.copilot import Scope


def ids(items):
    return [each["id"] for each in items]


@pytest.mark.parametrize(
    "question", ["What do you suggest?", "What could I automate?", "Hast du Vorschläge?"]
)
def test_the_open_suggestions_are_listed(learned, question):
    listed = ids(learned.suggestions(status="open")["suggestions"])
    assert listed and ids(learned.ask(question)["results"]) == listed


def test_one_that_was_decided_on_is_left_out(learned):
    first, *others = ids(learned.suggestions(status="open")["suggestions"])
    learned.update_suggestion(first, "snoozed")
    assert ids(learned.ask("Any suggestions?")["results"]) == others


def test_those_of_hidden_devices_are_left_out(learned):
    assert learned.ask("Any suggestions?", scope=Scope(entity_ids=frozenset()))["status"] == "no_data"


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("Was schlägst du für die Küche vor?", "no_data"),
        ("What do you suggest for dinner?", "out_of_scope"),
        ("Can you recommend a good book?", "out_of_scope"),
    ],
)
def test_with_nothing_to_suggest(ask, question, status):
    assert ask(question)["status"] == status
