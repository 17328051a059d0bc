"""Turns a hit into a result, its sources and its evidence."""

from typing import Any, cast

from copilot_core.embeddings.passage import Passage
from copilot_core.embeddings.state_text import situation
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.reader import HabitReader
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import Row, as_text
from copilot_core.home.reader import Readers
from copilot_core.json_object import as_json
from copilot_core.knowledge_graph.models import Edge, Link, ref_in
from copilot_core.language.wording import HOME_LOCALE, Locale
from copilot_core.language.words import words
from copilot_core.rag.hits import Hit
from copilot_core.rag.models import Result, ResultEvidence, ResultSource
from copilot_core.things.aspects import current
from copilot_core.things.model import Thing
from copilot_core.things.notable import main_entity, notable_thing_of, notable_things, own_aspects
from copilot_core.things.reader import ThingReader
from copilot_core.things.words import kind_name
from copilot_core.times import to_iso

_RECENT_CHANGES = 5


class Presenter:
    def __init__(self, readers: Readers, locale: Locale = HOME_LOCALE) -> None:
        self._home, self._history = readers.home, readers[HistoryReader]
        self._habits = readers[HabitReader]
        self._words = HabitPresenter(readers[ThingReader].things, locale)
        self._readers, self._things = readers, readers[ThingReader].things

    def result(self, hit: Hit) -> Result:
        if hit.type in ("entity", "automation"):
            details = self._entity(hit.id)
        elif hit.type == "thing":
            details = self._thing(notable_things(self._things)[hit.id], hit.entity_id)
        elif hit.type == "pattern":
            details = as_json(self._words.outline(hit.habits[0]))
        elif hit.type == "chain":
            details = self._chain(hit)
        elif hit.match:
            passage = hit.match.passage
            details = {"entity_ids": list(passage.entity_ids), "description": self._shown(passage)}
        else:
            details = dict.fromkeys(("name", "description"), hit.node.name if hit.node else hit.id)
        edge = hit.path[-1].edge if hit.path else None
        if edge and not hit.habits:
            details |= {"relation": edge.type, "hops": len(hit.path), **edge.evidence}
        if edge and hit.type == "automation" and edge.type in ("reads", "controls"):
            details["description"] = self._use(hit.id, edge)
        figures = {"score": round(hit.score, 4), "confidence": round(hit.confidence, 3)}
        return cast(Result, {"type": hit.type, "id": hit.id, **details, **figures})

    def sources(self, hit: Hit) -> list[ResultSource]:
        ways = ["graph"] if hit.path or not hit.match else []
        if match := hit.match:
            ways += ["vector"] * (match.similarity is not None) + ["full_text"] * (match.words.fit > 0)
        named = [("pattern", habit.id) for habit in hit.habits] or [(hit.type, hit.id)]
        return [{"type": kind, "id": identifier, "found_by": ways} for kind, identifier in named]

    def evidence(self, hit: Hit) -> ResultEvidence:
        evidence: dict[str, Any] = {"type": hit.type, "id": hit.id}
        if hit.type == "pattern":
            evidence |= as_json(self._words.evidence(hit.habits[0]))
        elif hit.type == "chain":
            evidence["steps"] = [
                {"id": habit.id, **as_json(self._words.evidence(habit))} for habit in hit.habits
            ]
        elif hit.type == "thing":
            aspects = notable_things(self._things)[hit.id].aspects
            evidence["aspects"] = {key: [each.entity_id for each in aspects[key]] for key in aspects}
        elif hit.type == "entity":
            evidence["recent_changes"] = list(
                map(self._change, self._history.last_changes(hit.id, _RECENT_CHANGES))
            )
        if hit.path:
            evidence["path"] = list(map(self._link, hit.path))
        if match := hit.match:
            similarity = None if match.similarity is None else round(match.similarity, 3)
            evidence["match"] = {"similarity": similarity, "words_matched": round(match.words.coverage, 3)}
        return cast(ResultEvidence, evidence)

    def _entity(self, entity_id: str) -> dict[str, Any]:
        area, say = self._home.area_of(entity_id), self._words.wording.say
        state = self._history.current_state(entity_id)
        name = self._words.name(entity_id)
        if state is None:
            description = say("result.no_state", name=name)
        else:
            is_placed = not area or set(words(area.name)) <= set(words(name))
            key = "result.entity" if is_placed else "result.entity_in_area"
            description = say(
                key, name=name, area=area and area.name, state=self._words.state(entity_id, state)
            )
        last = self._history.last_changes(entity_id, 1)
        return {
            "entity_id": entity_id,
            "name": self._home.entities[entity_id].label,
            "area": area.name if area else None,
            "state": None if state is None else as_text(state),
            "last_changed": to_iso(last[0].at, self._home.time_zone) if last else None,
            "description": description,
            "thing": self._outline(thing) if (thing := notable_thing_of(self._things, entity_id)) else None,
        }

    def _outline(self, thing: Thing) -> dict[str, Any]:
        return {"id": thing.thing_id, "name": self._words.spoken.thing(thing), "kind": thing.kind}

    def _thing(self, thing: Thing, entity_id: str | None) -> dict[str, Any]:
        outline, wording = self._outline(thing), self._words.wording
        area = self._home.areas.get(thing.area_id or "")
        state = current(self._readers, thing, "running")
        facts = [kind_name(thing.kind, wording.language), *([area.name] if area else ())]
        added = ", ".join(fact for fact in facts if fact.casefold() not in outline["name"].casefold())
        name = self._words.thing_name(thing) if state else outline["name"]
        name = f"{name} ({added})" if added else name
        sources = (source.entity_id for sources in own_aspects(thing).values() for source in sources)
        return outline | {
            "area": area.name if area else None,
            "entity_id": entity_id or main_entity(thing),
            "entity_ids": list(thing.entity_ids or dict.fromkeys(sources)),
            "running": None if state is None else state == "on",
            "description": wording.say(f"result.thing_{state}", name=name) if state else name,
        }

    def _shown(self, passage: Passage) -> str:
        """What is stored has Home Assistant's own names."""
        if passage.type == "context":
            place_id, _, time = passage.key.rpartition(":")
            place = self._home.zones.get(place_id) or self._home.areas.get(place_id)
            name = place.name if place else self._words.wording.say("general.home")
            return situation(self._words, name, time, passage.entity_ids)
        learned = self._habits.knowledge.preferences if passage.type == "user_pref" else ()
        meant = (each for each in learned if passage.key == f"{each.user}:{each.entity_id}")
        return next(map(self._words.preference, meant), passage.shown)

    def _use(self, automation_id: str, edge: Edge) -> str:
        used = self._home.entity_ids_by_ref[ref_in(edge.target)]
        names = {"automation": self._words.name(automation_id), "name": self._words.name(used)}
        return self._words.wording.say(f"result.{edge.type}", **names)

    def _chain(self, hit: Hit) -> dict[str, Any]:
        steps = [as_json(self._words.outline(habit)) for habit in hit.habits]
        first, *rest = map(self._words.rule, hit.habits)
        description = self._words.wording.say("result.chain", first=first, rest=" ".join(rest))
        ends = {"trigger": steps[0]["trigger"], "action": steps[-1]["action"]}
        return {**ends, "steps": steps, "description": description}

    def _change(self, row: Row) -> dict[str, Any]:
        at, cause = to_iso(row.at, self._home.time_zone), as_json(self._history.cause(row.cause))
        return {"at": at, "state": as_text(row.state), "cause": cause}

    def _link(self, link: Link) -> dict[str, Any]:
        edge = link.edge
        return {
            "edge": edge.type,
            "direction": "out" if edge.target == link.node.key else "in",
            "node": {"type": link.node.type, "id": link.node.id},
            "source_type": edge.source_type,
            "weight": round(edge.weight, 3),
            "confidence": round(edge.confidence, 3),
            "evidence": dict(edge.evidence),
        }
