"""What the sidecar says about itself."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

type Json = dict[str, Any]
type Span = tuple[float, float]


def filled(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}


@dataclass(frozen=True, slots=True)
class Info:
    """The sidecar's identity, and the protocols it speaks."""

    instance_id: str
    version: str
    protocol_min: int
    protocol_max: int

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(data["instance_id"], data["version"], int(data["protocol_min"]), int(data["protocol_max"]))


@dataclass(frozen=True, slots=True)
class NewsItem:
    number: int
    type: str
    id: str
    title: str


@dataclass(frozen=True, slots=True)
class ZoneMood:
    name: str
    mood: str


@dataclass(frozen=True, slots=True)
class Status:
    """The sidecar's counts and condition."""

    state: str
    events: int
    habits: int
    suggestions: int
    findings: int
    news: tuple[NewsItem, ...]
    finished_runs: tuple[Json, ...]
    awaits_run_end: bool
    home_mood: str
    zone_moods: dict[str, ZoneMood]
    graph_nodes: int
    graph_edges: int
    vectors: int
    last_learned: datetime | None
    database_bytes: int
    has_home: bool
    forgotten_revision: str
    embedding_state: str
    embedding_reason: str | None
    notices: dict[str, str]
    as_sent: Json

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(
            state=data["state"],
            events=data["events"],
            habits=data["habits"],
            suggestions=data["suggestions"],
            findings=data["findings"],
            news=tuple(NewsItem(n["number"], n["type"], n["id"], n["title"]) for n in data["news"]),
            # An older sidecar knows no runs.
            finished_runs=tuple(data.get("finished_runs", ())),
            awaits_run_end=data.get("awaits_run_end", False),
            home_mood=data["moods"]["home"],
            zone_moods={z["zone_id"]: ZoneMood(z["name"], z["mood"]) for z in data["moods"]["zones"]},
            graph_nodes=data["graph_nodes"],
            graph_edges=data["graph_edges"],
            vectors=data["vectors"],
            last_learned=datetime.fromisoformat(data["last_learned"]) if data["last_learned"] else None,
            database_bytes=data["database_bytes"],
            has_home=data["has_home"],
            forgotten_revision=data["forgotten_revision"],
            embedding_state=data["embedding"]["state"],
            embedding_reason=data["embedding"]["reason"],
            notices={notice["code"]: notice["message"] for notice in data["notices"]},
            as_sent=data,
        )


@dataclass(frozen=True, slots=True)
class SyncState:
    """The stretches of time that the sidecar has, or does not want."""

    synced: list[Span]
    not_before: float

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(sorted((start, end) for start, end in data["synced"]), data["not_before"] or 0.0)

    def gaps(self, until: float) -> list[Span]:
        """Return what is still missing before `until`, oldest first."""
        gaps = []
        cursor = self.not_before
        for start, end in [*self.synced, (until, until)]:
            # The sidecar rounds times, which leaves slivers that are no gaps.
            if min(start, until) - cursor > 0.001:
                gaps.append((cursor, min(start, until)))
            cursor = max(cursor, end)
        return gaps
