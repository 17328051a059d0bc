"""What an optional language model adds. It never supplies a figure, and is dropped at its first failure."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar, get_args

from msgspec import Meta

from copilot_core.ask.agents.semantic import nearest_entities
from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.refusals import Gap, Refusal
from copilot_core.ask.rewording import is_faithful
from copilot_core.ask.samples import SampleKind, sample_of
from copilot_core.errors import ModelUnavailableError
from copilot_core.inputs import FieldError, Text, read_fields
from copilot_core.json_object import Json
from copilot_core.llm.chat_client import ChatClient
from copilot_core.parsing.names import Names
from copilot_core.parsing.subjects import of_entities

Reply = TypeVar("Reply")

# All calls for one question together.
_BUDGET_SECONDS = 45
_CANDIDATES = 15
_IN_USE = {"on": True, "off": False, "open": True, "closed": False, "none": None}
_READ = (
    "You sort questions about a smart home. Name the intent, which of the given devices is meant, and the "
    "state that is asked about. If it is not about the history or state of one of them, the intent is other."
)
_WORD = (
    "Put the given answer to the question into one or two friendly spoken sentences, in the answer's "
    "language. Keep every name, number, date and time exactly as it is written. Add nothing."
)
_REFLECT = "A pipeline answers a question about a smart home. Say briefly how far it is after this stage."
_STATUSES = ("not_started", "partial", "complete", "blocked")
_LEVELS = ("high", "medium", "low")
_FEW_TEXTS = {"type": "array", "items": {"type": "string"}, "maxItems": 3}
_PERCENT = Annotated[float, Meta(ge=0, le=100)]
_TEXTS = Annotated[tuple[Text, ...], Meta(max_length=10)]
# What we ask for, and what we accept.
_REFLECTION_FIELDS: dict[str, tuple[Json, Any]] = {
    "completion_percent": ({"type": "integer", "minimum": 0, "maximum": 100}, _PERCENT),
    "fulfillment_status": ({"enum": list(_STATUSES)}, Literal[_STATUSES]),
    **dict.fromkeys(("identified_gaps", "gathered_info", "next_actions"), (_FEW_TEXTS, _TEXTS)),
    "confidence": ({"enum": list(_LEVELS)}, Literal[_LEVELS]),
    "llm_reasoning": ({"type": "string", "maxLength": 300}, Text),
}
_REFLECTION = {name: kind for name, (_, kind) in _REFLECTION_FIELDS.items()}


class ModelHelp:
    """For one question."""

    def __init__(self, chat: ChatClient | None, phrasing: Phrasing, *, reflects: bool) -> None:
        self.chat, self._phrasing, self._reflects = chat, phrasing, reflects
        self._deadline = time.monotonic() + _BUDGET_SECONDS
        self.warnings: list[str] = []

    def may_read(self, task: Task) -> bool:
        """Whether our own reading failed on words that a model may know."""
        question, refusal = task.question, task.refusal
        is_plain = not (question.conditions or (question.period and question.period.event))
        return bool(
            self.chat and refusal and refusal.reason in ("scope", "unclear", "unknown_name") and is_plain
        )

    def reading(self, task: Task) -> Refusal | None:
        """The model's hypothesis is put to the asker, since nothing here can check it."""
        question, phrasing = task.question, self._phrasing
        keys = [key for key, _ in nearest_entities(task, question.text, _CANDIDATES)]
        devices = {label: key for key, label in phrasing.spoken.choices(keys).items()}
        choices = {
            "intent": [*get_args(SampleKind), "other"],
            "device": list(devices),
            "state": list(_IN_USE),
        }
        data = {"question": question.text, "devices": list(devices)}
        schema = _object_of({name: {"enum": values} for name, values in choices.items()})
        reply = self._try(lambda chat: chat.structured(_READ, data, schema)) if devices else None
        if reply is None or reply.get("intent") == "other":
            return None
        if any(reply.get(name) not in values for name, values in choices.items()):
            self._give_up(phrasing.say("warning.model_nonsense"))
            return None
        meant = of_entities([devices[reply["device"]]], task.setting)
        read = sample_of(
            reply["intent"], meant, question.period, task.readers, phrasing, _IN_USE[reply["state"]]
        )
        if not read:
            return None
        asked = phrasing.say("asking.do_you_mean", question=read.text)
        gap = Gap("intent", "critical", phrasing.say("assumed.by_model"), asked, (read.text,))
        return Refusal("by_model", "clarify", gap, ((read.text, read),))

    def worded(self, question: str, report: Report, names: Names) -> Report:
        data = {"question": question, "answer": report.text}
        if not (text := self._try(lambda chat: chat.text(_WORD, data))):
            return report
        if is_faithful(text, report.text, names):
            return replace(report, text=re.sub(r"\s+", " ", text))
        self.warnings.append(self._phrasing.say("warning.model_wording"))
        return report

    def reflection(self, question: str, stage: str, outcome: object) -> Json | None:
        schema = _object_of({name: shape for name, (shape, _) in _REFLECTION_FIELDS.items()})
        data = {"question": question, "stage": stage, "outcome": outcome}
        if (
            not self._reflects
            or (reply := self._try(lambda chat: chat.structured(_REFLECT, data, schema))) is None
        ):
            return None
        try:
            return read_fields(_REFLECTION, reply, required=_REFLECTION, strict=False)
        except FieldError:
            self._give_up(self._phrasing.say("warning.model_nonsense"))
            return None

    def _try(self, call: Callable[[ChatClient], Reply]) -> Reply | None:
        if self.chat and time.monotonic() > self._deadline:
            self._give_up(self._phrasing.say("warning.model_slow"))
        try:
            return call(self.chat) if self.chat else None
        except ModelUnavailableError as error:
            self._give_up(str(error))
            return None

    def _give_up(self, reason: str) -> None:
        self.chat = None
        self.warnings.append(self._phrasing.say("warning.model_failed", reason=reason))


def _object_of(properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
