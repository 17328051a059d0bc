"""How the home is set up: what there is, where it is, and which automations use it."""

from copilot_core.ask.agents.task import MOST_RESULTS, Report, Task, no_data, sources_of
from copilot_core.ask.telling.states import described
from copilot_core.ask.triggers import TriggerTeller
from copilot_core.history.states import as_text
from copilot_core.home.model import AUTOMATION_DOMAINS, Zone, domain_of
from copilot_core.json_object import Json, as_json
from copilot_core.rag.aggregating import aggregate
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import RAGQuery
from copilot_core.rag.presenter import Presenter
from copilot_core.rag.retriever import Retriever
from copilot_core.times import holds

_SPOKEN = 4


def graph(task: Task) -> Report | None:
    topic = task.question.topic
    if topic == "habits":
        # An automation is an answer to "what turns it on?" too.
        return _users(task, ("controls",)) if task.question.facet == "action" else None
    by_topic = {"inventory": _listing, "location": _where, "automations": _uses}
    return by_topic.get(topic, _places)(task)


def _listing(task: Task) -> Report:
    keys, place = task.entity_ids, task.place
    results = [_with_its_state(task, key) for key in keys[:MOST_RESULTS]]
    if task.question.facet == "states" and 0 < len(keys) <= _SPOKEN:
        text = " ".join(result["description"] for result in results)
    elif keys:
        text = task.say(
            "structure.in_place" if place else "structure.listing",
            count=len(keys),
            names=task.phrasing.names(keys),
            place=place and task.phrasing.quoted([place.name]),
        )
    else:
        return no_data(task.say("refused.unknown_thing_bare"))
    left_out = len(keys) - len(results)
    return Report(
        text, value=len(keys), results=results, left_out=left_out, sources=sources_of(keys, "graph")
    )


def _with_its_state(task: Task, entity_id: str) -> Json:
    past, now = task.past, task.past.now
    marks = past.marks(entity_id, (now, now + 1))
    if not marks or not holds(past.listening(entity_id), now):
        return task.result(
            entity_id, task.say("result.no_state", name=task.phrasing.name(entity_id)), state=None
        )
    state = marks[-1].state
    return task.result(entity_id, described(task.phrasing, past, entity_id, state, now), state=as_text(state))


def _where(task: Task) -> Report:
    keys, results = task.entity_ids, []
    for key in keys:
        area, name = task.home.area_of(key), task.phrasing.name(key)
        said = (
            task.say("structure.where", name=name, area=task.phrasing.quoted([area.name]))
            if area
            else task.say("structure.nowhere", name=name)
        )
        results.append(task.result(key, said))
    text = " ".join(result["description"] for result in results[:_SPOKEN])
    if len(keys) > _SPOKEN:
        text += f" {task.say('structure.and_more', count=len(keys) - _SPOKEN)}"
    if not any(result["area"] for result in results):
        return no_data(text)
    return Report(
        text,
        value=results[0]["area"] if len(keys) == 1 else None,
        results=results,
        sources=sources_of(keys, "graph"),
    )


def _places(task: Task) -> Report:
    home, within = task.home, task.place
    if task.question.topic == "floors":
        found = [("zone", key, zone.name) for key, zone in home.zones.items()]
    else:
        inside = within.area_ids if isinstance(within, Zone) else home.areas
        found = [("area", key, area.name) for key, area in home.areas.items() if key in inside]
    if not found:
        return no_data(task.say("structure.no_places"))
    names = task.phrasing.some([task.phrasing.quoted([name]) for _, _, name in found])
    results = [
        {"type": kind, "id": key, "name": name, "description": name, "score": 1.0, "confidence": 1.0}
        for kind, key, name in found
    ]
    sources = [{"type": result["type"], "id": result["id"], "found_by": ["graph"]} for result in results]
    return Report(
        task.say("structure.listing", count=len(found), names=names),
        value=len(found),
        results=results,
        sources=sources,
    )


def _uses(task: Task) -> Report:
    keys = task.entity_ids
    if all(domain_of(key) in AUTOMATION_DOMAINS for key in keys):
        return _used_by(task)
    only_controls = task.question.facet == "controls"
    if report := _users(task, ("controls",) if only_controls else ("reads", "controls")):
        return report
    # The words are the same whether there is none, or none that the asker may see.
    text = task.say("structure.no_users", names=task.phrasing.names(keys))
    return Report(text, value=0, sources=sources_of(keys, "graph"))


def _users(task: Task, roles: tuple[str, ...]) -> Report | None:
    retriever = Retriever(task.readers)
    keys = retriever.keys_of(task.entity_ids)
    links = [
        link for role in ("controls", "reads") if role in roles for link in retriever.links(keys, role, "in")
    ]
    hits = [Hit.at(link.node, 1.0, 1.0, (link,)) for link in links]
    found = aggregate(hits, RAGQuery(max_results=MOST_RESULTS), Presenter(task.readers, task.phrasing.locale))
    if not found.results:
        return None
    spoken = {result["id"]: result["description"] for result in found.results[:_SPOKEN]}
    text = " ".join(said + _triggers(task, key) for key, said in spoken.items())
    if (count := len({hit.id for hit in hits})) > _SPOKEN:
        text += f" {task.say('structure.and_more', count=count - _SPOKEN)}"
    return Report(
        text,
        value=count,
        results=as_json(found.results),
        left_out=count - len(found.results),
        sources=as_json(found.sources),
        automations=tuple(spoken),
    )


def _triggers(task: Task, key: str) -> str:
    """To follow a sentence about that automation."""
    said = TriggerTeller(task.phrasing).whole(task.setups[key]) if key in task.setups else ""
    return f" {said}".rstrip()


def _used_by(task: Task) -> Report:
    sentences, results = [], []
    for key in task.entity_ids[:_SPOKEN]:
        entity, name = task.home.entities[key], task.phrasing.name(key)
        for role, references in (("reads", entity.reads), ("controls", entity.controls)):
            if used := list(dict.fromkeys(each.entity_id for each in references)):
                sentences.append(task.say(f"result.{role}", automation=name, name=task.phrasing.names(used)))
                results += [
                    task.result(
                        each,
                        task.say(f"result.{role}", automation=name, name=task.phrasing.name(each)),
                        relation=role,
                    )
                    for each in used
                ]
        if entity.reads or entity.controls:
            sentences[-1] += _triggers(task, key)
    if not results:
        return no_data(task.say("refused.cannot_tell", name=task.phrasing.names(task.entity_ids)))
    sources = sources_of(task.entity_ids, "graph")
    text, named = " ".join(sentences), task.entity_ids[:_SPOKEN]
    return Report(text, value=len(results), results=results, sources=sources, automations=named)
