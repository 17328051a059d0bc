"""Search by meaning: what suits a mood, what was remembered, and what a strange name may stand for."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.refusals import Refusal
from copilot_core.embeddings.reader import PassageReader
from copilot_core.json_object import as_json
from copilot_core.language.tokens import tokens
from copilot_core.parsing.question import Option
from copilot_core.parsing.subjects import of_entities
from copilot_core.rag.models import RAGQuery
from copilot_core.rag.queries import run_query

_SPOKEN = 3
# Against about 0 for an unrelated pair and 1 for a question and its thing.
_LEAST_SIMILARITY = 0.7
_CANDIDATES = 10


def semantic(task: Task) -> Report | None:
    return _similar_things(task, task.refusal) if task.refusal else _liked(task)


def nearest_entities(task: Task, text: str, most: int) -> list[tuple[str, float]]:
    """By words and by meaning, each with its similarity."""
    matches = task.readers[PassageReader].search(text, tokens(text), most, ["state_snapshot"])
    return [(match.passage.key, match.similarity or 0.0) for match in matches[:most]]


def _liked(task: Task) -> Report:
    found = run_query(task.readers, RAGQuery(text=task.question.text))
    kept = [result for result in found.results if result["type"] == "user_pref"]
    things = [
        key for result in found.results if result["type"] != "thing" and (key := result.get("entity_id"))
    ]
    is_of_a_mood = any(token.keys_in("moods") for token in tokens(task.question.text))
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


def _similar_things(task: Task, refusal: Refusal) -> Report | None:
    """Only offered: a likeness is no ground for a figure."""
    doubt = task.question.doubt
    near = nearest_entities(task, " ".join(doubt.words if doubt else ()) or task.question.text, _CANDIDATES)
    key, similarity = max(near, key=lambda each: each[1], default=("", 0.0))
    if similarity < _LEAST_SIMILARITY:
        return None
    offer = task.say("asking.did_you_mean", choices=task.phrasing.name(key))
    option = Option(
        task.phrasing.spoken.entity(key), task.phrasing.name(key), of_entities([key], task.setting)
    )
    return Report(f"{refusal.text} {offer}", "no_data", confidence=0.0, offers=(option,))
