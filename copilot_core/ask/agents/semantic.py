"""Search by meaning: what suits a mood, what was remembered, and what a strange name may stand for."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.plan import Choice
from copilot_core.embeddings.reader import PassageReader
from copilot_core.json_object import as_json
from copilot_core.language.tokens import tokens
from copilot_core.rag.models import RAGQuery
from copilot_core.rag.queries import run_query

_SPOKEN = 3
# Against about 0 for an unrelated pair and 1 for a question and its thing.
_LEAST_SIMILARITY = 0.7
_CANDIDATES = 10


def semantic(task: Task) -> Report | None:
    return _similar_things(task) if task.plan.refusal else _liked(task)


def nearest_entities(task: Task, text: str, most: int) -> list[tuple[str, float]]:
    """By words and by meaning, each with its similarity."""
    matches = task.readers[PassageReader].search(text, tokens(text), most, ["state_snapshot"])
    return [(match.passage.key, match.similarity or 0.0) for match in matches[:most]]


def _liked(task: Task) -> Report:
    found = run_query(task.readers, RAGQuery(text=task.plan.question.text))
    kept = [result for result in found.results if result["type"] == "user_pref"]
    things = [
        key for result in found.results if result["type"] != "thing" and (key := result.get("entity_id"))
    ]
    is_of_a_mood = any(token.keys_in("moods") for token in tokens(task.plan.question.text))
    sentences = [task.say("usual.noted", text=result["description"]) for result in kept[:_SPOKEN]]
    if things and is_of_a_mood:
        sentences.append(task.say("usual.suits", names=task.phrasing.names(things)))
    if not sentences:
        return no_data(task.say("note.nothing_for_mood" if is_of_a_mood else "note.nothing_found"))
    return Report(
        " ".join(sentences),
        results=as_json(found.results),
        sources=as_json(found.sources),
        confidence=found.confidence,
    )


def _similar_things(task: Task) -> Report | None:
    """Only offered: a likeness is no ground for a figure."""
    near = nearest_entities(task, task.plan.question.subject.shown, _CANDIDATES)
    key, similarity = max(near, key=lambda each: each[1], default=("", 0.0))
    if similarity < _LEAST_SIMILARITY:
        return None
    offer = task.say("asking.did_you_mean", choices=task.phrasing.name(key))
    choice = Choice(task.phrasing.spoken.entity(key), (key,))
    return Report(f"{task.plan.refusal} {offer}", "no_data", confidence=0.0, choices=(choice,))
