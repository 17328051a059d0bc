"""The ways of saying that a question gets no figure."""

from collections.abc import Sequence

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Choice, Gap, Refusal, Role

MOST_CHOICES = 6


class Refusals:
    def __init__(self, phrasing: Phrasing) -> None:
        self._phrasing, self._say = phrasing, phrasing.say

    def out_of_scope(self, reason: str = "scope") -> Refusal:
        return Refusal("out_of_scope", Gap(reason, "critical", self._say(f"declined.{reason}")))

    def no_data(self, gap_type: str, reason: str, **values: object) -> Refusal:
        return Refusal("no_data", Gap(gap_type, "critical", self._say(f"declined.{reason}", **values)))

    def ask_back(self, gap_type: str, question: str, **values: object) -> Refusal:
        return Refusal("clarify", Gap(gap_type, "critical", self._say(f"asking.{question}", **values)))

    def unclear(self, words: Sequence[str]) -> Refusal:
        return self.ask_back("wording", "unclear", words=self._phrasing.quoted(words))

    def which(
        self, entity_ids: Sequence[str], role: Role, *, offers_all: bool, as_things: bool = False
    ) -> Refusal:
        """With `as_things`, each entity stands in for the thing that it belongs to."""
        names = self._phrasing.spoken
        labels, spoken = names.choices(entity_ids), names.entities_in_sentence(entity_ids)
        if as_things:
            things = list(filter(None, map(self._phrasing.things.of_entity, entity_ids)))
            labels = dict(zip(entity_ids, map(names.thing, things), strict=True))
            spoken = list(map(names.thing_in_sentence, things))
        choices = [Choice(label, (key,)) for key, label in labels.items()][:MOST_CHOICES]
        shown, count = tuple(choice.label for choice in choices), len(entity_ids)
        key = "asking.which" if count <= MOST_CHOICES else "asking.which_of_many"
        asked = self._say(key, choices=self._phrasing.either(spoken[:MOST_CHOICES]), count=count)
        if offers_all:
            choices.append(Choice(self._say("asking.all"), tuple(entity_ids)))
        gap = Gap("entity", "critical", self._say("asking.several", count=count), asked, shown)
        return Refusal("clarify", gap, tuple(choices), role)
