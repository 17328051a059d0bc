"""What the clauses of one wish are read against, and what is asked back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.members import area_of, members
from copilot_core.figures.result import Member
from copilot_core.language.tokens import concept_keys
from copilot_core.language.words import words as folded_words
from copilot_core.parsing.automating.marks import Marked, marked, without, words_of
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects import loosely, meant_by
from copilot_core.parsing.words import Word, shown


class UndecidedError(Exception):
    """The words at a place can be read in several ways, each with its label. "All of them" has none."""

    def __init__(self, place: int, options: Sequence[tuple[str, Meant | int]]) -> None:
        super().__init__(place)
        self.place, self.options = place, options


@dataclass(frozen=True)
class WishReading:
    setting: Setting
    # What "it" means where the wish itself names nothing: what was spoken of, and its remarks' last name.
    earlier: Meant | None
    remarked: tuple[Marked, ...]
    # 0 or 12, where the remarks speak of getting up or of going to bed.
    half_day: int | None
    # The room that the remarks before the wish speak of.
    remarked_area_id: str | None
    once_a_day: bool
    # By the place of the words in question, what the asker would answer.
    chosen: Mapping[int, Meant | int] = field(default_factory=dict)
    # Where one wish is made for each room, that room.
    area_id: str | None = None
    passed_over: list[str] = field(default_factory=list)

    def meant(self, place: int, mention: Mention) -> Meant:
        if isinstance(chosen := self.chosen.get(place), Meant):
            return chosen
        try:
            meant = meant_by(mention, self.setting)
        except Doubt as doubt:
            if doubt.reason == "which":
                for fits in (self._is_remarked, partial(self._is_called, mention.words)):
                    if len(fitting := [each.meant for each in doubt.options if fits(each.meant)]) == 1:
                        return fitting[0]
                raise UndecidedError(place, [(each.label, each.meant) for each in doubt.options]) from doubt
            raise
        self.passed_over.extend(meant.passed_over)
        return meant

    def _is_called(self, words: Sequence[Word], meant: Meant) -> bool:
        """Of the lights of a room, "the lamp" is the one that has that word in its name."""
        own = words_of(without(marked(words, self.setting.language), "generic"))
        said = {word.text for word in own if concept_keys(word.text, "kinds")}
        items = [self.setting.names.items[key] for key in meant.entity_ids]
        return bool(said and items) and all(any(said <= each for each in item.wordings) for item in items)

    def _is_remarked(self, meant: Meant) -> bool:
        """Whether the remarks name it, or its room."""
        about, entities = loosely(words_of(self.remarked), self.setting), self.setting.readers.home.entities
        if not about or not meant.entity_ids:
            return False
        if about.entity_ids:
            return not set(meant.entity_ids).isdisjoint(about.entity_ids)
        return {entities[key].area_id for key in meant.entity_ids} == {getattr(about.place, "area_id", "")}

    def members(self, meant: Meant, mention: Mention) -> list[Member]:
        try:
            found = list(members(self.setting.readers, meant.subject))
        except InvalidRequestError as error:
            raise Doubt("cannot_watch", (shown(mention.words),)) from error
        if not found:
            raise Doubt("unknown_thing", (shown(mention.words),))
        return found

    def area_of(self, found: Sequence[Member]) -> str | None:
        """The one room that they are all in."""
        areas = {area_of(self.setting.readers.home, member) for member in found}
        return areas.pop() if len(areas) == 1 else None

    def in_room(self, found: Sequence[Member], area_id: str | None) -> list[Member]:
        return [member for member in found if self.area_of([member]) == area_id]

    def best_named(self, entity_ids: Sequence[str], words: Sequence[Word]) -> list[str]:
        """Of the devices of one thing, those whose names have most of the words: the box, and not its TV."""
        said, entities = {word.text for word in words}, self.setting.readers.home.entities
        fits = {key: len(said.intersection(folded_words(entities[key].label))) for key in entity_ids}
        return [key for key in entity_ids if fits[key] == max(fits.values())]
