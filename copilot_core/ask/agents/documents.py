"""What the documents say."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.documents.answering import answer_from_documents
from copilot_core.documents.reader import DocumentReader
from copilot_core.json_object import as_json
from copilot_core.moods.estimator import place_id

# More entities than these, of several devices, are a kind of thing and no device with a manual.
_MOST_NAMED = 3


def documents(task: Task) -> Report:
    if not task.readers[DocumentReader].documents:
        return Report(
            task.say("declined.no_documents"),
            "out_of_scope" if task.question.facet == "how_to" else "no_data",
            confidence=0.0,
        )
    named, place = task.entity_ids, task.place
    devices = {task.home.entities[key].device_id or key for key in named}
    area_ids = getattr(place, "area_ids", None) or ([place_id(place)] if place else [])
    found = answer_from_documents(
        task.readers,
        task.question.text,
        task.phrasing.home.language,
        named if len(devices) <= _MOST_NAMED else (),
        area_ids,
        task.chat,
    )
    if not found.found:
        return no_data(found.text)
    passages = as_json(found.passages)
    results = [
        {"type": "document", "id": each["document_id"], "description": each["text"], **each}
        for each in passages
    ]
    sources = [
        {
            "type": "document",
            "id": each["document_id"],
            "file": each["file"],
            "page": each["page"],
            "found_by": ["documents"],
        }
        for each in passages[:1]
    ]
    return Report(
        found.text,
        results=results,
        sources=sources,
        confidence=found.confidence,
        warnings=tuple(found.warnings),
    )
