"""How runs ended, as one asker may see it."""

from collections.abc import Mapping

import msgspec

from copilot_core.automations.endings import Ending, Replayed
from copilot_core.automations.store import EndingStore
from copilot_core.home.reader import Reader, Readers
from copilot_core.times import SECOND, Span


class EndingReader(Reader):
    def endings(self, entity_id: str, span: Span) -> list[Ending]:
        if entity_id in self.home.private_runs:
            raise KeyError(entity_id)
        names = self.home.entity_ids_by_ref
        stored = self._stores[EndingStore].between(self.home.refs[entity_id], span)
        return [self._limited(each.renamed(lambda key: names.get(int(key[4:])))) for each in stored]

    def watched(self, entity_id: str) -> list[Span]:
        return self._stores[EndingStore].watched(self.home.refs[entity_id])

    def as_seen(self, replayed: Replayed) -> Replayed:
        def if_seen(entity_id: str | None) -> str | None:
            return entity_id if entity_id in self.home.entities else None

        return Replayed(
            tuple(
                sorted(
                    (self._limited(each.renamed(if_seen)) for each in replayed.endings), key=lambda e: e.at
                )
            ),
            tuple(
                msgspec.structs.replace(each, entity_id=if_seen(each.entity_id)) for each in replayed.lacks
            ),
        )

    def _limited(self, ending: Ending) -> Ending:
        """Whether anybody was home is not for one who may not follow everybody."""
        if not self.home.hides_people:
            return ending
        stops = (
            msgspec.structs.replace(s, kind="state") if s.kind == "presence" else s for s in ending.stops
        )
        return msgspec.structs.replace(ending, stops=tuple(stops))


def replays_of(readers: Readers, spans: Mapping[str, Span]) -> dict[str, Replayed]:
    """Of those that Home Assistant could replay. Call it outside any snapshot."""
    starts, ends = zip(*spans.values(), strict=True)
    fields = {"entity_ids": list(spans), "start": min(starts) / SECOND, "end": max(ends) / SECOND}
    try:
        reply = readers.hooks.ask_ha("replay", fields) or {}
        return msgspec.convert(reply.get("automations", {}), dict[str, Replayed])
    except msgspec.ValidationError:
        return {}
