"""Agents that put another part's answer into words: moods, the check-up and the documents."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.documents.answering import answer_from_documents
from copilot_core.history.model import SECOND
from copilot_core.moods.base import UNKNOWN
from copilot_core.moods.estimator import place_id

_SPOKEN_FINDINGS = 3
# More entities than these, of several devices, are a kind of thing and no device with a manual.
_MOST_NAMED = 3


def moods(task: Task) -> Report:
    plan, place = task.plan, task.plan.target.place
    if plan.period:
        return no_data(task.say("declined.past_mood"))
    estimate = task.sources.moods.get(place_id(place), task.view.scope, task.past.now / SECOND)
    where = task.phrasing.quoted([place.name]) if place else task.say("general.home")
    if estimate["mood"] == UNKNOWN:
        return no_data(task.say("declined.no_mood", place=where))
    key = "usual.mood_set" if estimate["set_by_user"] else "usual.mood"
    text = task.say(key, place=where, mood=task.say(f"moods.{estimate['mood']}"))
    named = {"type": "mood", "id": estimate["mood"]}
    result = {
        **named,
        "zone_id": estimate["zone_id"],
        "description": text,
        "score": 1.0,
        "confidence": estimate["confidence"],
    }
    return Report(
        text,
        value=estimate["mood"],
        results=[result],
        sources=[{**named, "found_by": ["moods"]}],
        confidence=estimate["confidence"],
    )


def checkup(task: Task) -> Report:
    listing = task.sources.checkup.listing(
        task.view, task.view.home.language, task.past.now / SECOND if task.is_dated else None
    )
    findings, target = listing["findings"], task.plan.target
    about = set(target.entity_ids) or (task.view.entity_ids_in(target.place) if target.place else None)
    if about is not None:
        findings = [
            finding
            for finding in findings
            if about
            & {
                finding["entity_id"],
                finding["evidence"].get("device"),
                *(each["entity_id"] for each in finding["evidence"].get("entities", ())),
            }
        ]
    if not findings:
        if not listing["checked_until"]:
            return no_data(listing["note"])
        text = listing["note"] if about is None else task.say("usual.nothing_wrong_there")
        return Report(
            text,
            value=0,
            sources=[{"type": "checkup", "id": listing["checked_until"], "found_by": ["checkup"]}],
        )
    titles = " ".join(finding["title"] for finding in findings[:_SPOKEN_FINDINGS])
    kept = ("id", "kind", "entity_id", "description", "advice")
    return Report(
        f"{task.say('usual.findings', count=len(findings))} {titles}",
        value=len(findings),
        results=[
            {"type": "finding", **{name: each[name] for name in kept}, "score": 1.0, "confidence": 1.0}
            for each in findings
        ],
        sources=[{"type": "finding", "id": each["id"], "found_by": ["checkup"]} for each in findings],
    )


def documents(task: Task) -> Report:
    plan, view, library = task.plan, task.view, task.sources.library
    if not library.has_documents(view):
        return Report(
            task.say("declined.no_documents"),
            "out_of_scope" if plan.has("how_to") else "no_data",
            confidence=0.0,
        )
    named = plan.target.entity_ids
    devices = {view.home.entities[key].device_id or key for key in named}
    place = plan.target.place
    area_ids = getattr(place, "area_ids", None) or ([place_id(place)] if place else [])
    found = answer_from_documents(
        library,
        plan.question.text,
        view.home.language,
        view,
        named if len(devices) <= _MOST_NAMED else (),
        area_ids,
        task.chat,
    )
    if not found.found:
        return no_data(found.text)
    results = [
        {"type": "document", "id": each["document_id"], "description": each["text"], **each}
        for each in found.passages
    ]
    sources = [
        {
            "type": "document",
            "id": each["document_id"],
            "file": each["file"],
            "page": each["page"],
            "found_by": ["documents"],
        }
        for each in found.passages[:1]
    ]
    return Report(
        found.text,
        results=results,
        sources=sources,
        confidence=found.confidence,
        warnings=tuple(found.warnings),
    )
