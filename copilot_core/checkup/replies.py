"""Findings as replies hold them."""

from typing import Any, Literal, TypedDict

from msgspec import Struct

from copilot_core.checkup.model import FindingStatus
from copilot_core.habits.replies import ShownExample


class NamedEntity(Struct):
    entity_id: str
    name: str


class FindingEvidence(TypedDict, total=False):
    """Each kind of finding adds figures of its own."""

    examples: list[ShownExample]
    device: str
    devices: list[str]
    entities: list[dict[str, Any]]
    change: dict[str, Any] | None


class ShownFinding(Struct):
    id: str
    kind: Literal["broken", "silent", "undone", "conflict", "dormant"]
    status: FindingStatus
    entity_id: str
    title: str
    description: str
    advice: str
    automations: list[NamedEntity]
    evidence: FindingEvidence


class FindingList(Struct):
    findings: list[ShownFinding]
    total: int
    waiting: int
    dismissed: int
    checked_until: str | None
    note: str | None
