"""What a question asks for, and which documents it points to."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from copilot_core.documents.codes import codes_in, find_codes, is_model_number
from copilot_core.documents.model import Document, TiedTo
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.tokens import is_generic, says
from copilot_core.language.words import words


@dataclass(frozen=True)
class DocumentQuestion:
    text: str
    # What it names in the home, where the caller has worked that out.
    entity_ids: Collection[str] = ()
    area_ids: Collection[str] = ()

    @cached_property
    def codes(self) -> dict[str, str]:
        """Each code in it, with its spelling as separate words, as in "WAT 28400"."""
        return {code: " ".join(words(match[0])) for code, match in find_codes(self.text)}

    @cached_property
    def letter_codes(self) -> set[str]:
        """Such as OE or dE. They could be any abbreviation, so no answer is declined for lacking one."""
        return set(re.findall(r"\b[A-Za-z][A-Z][A-Za-z]?\b", self.text))

    @cached_property
    def words(self) -> list[str]:
        """Its content words: no stop words, question words or parts of codes."""
        known = vocabulary()
        spelt = {word for phrase in self.codes.values() for word in phrase.split()}
        if spelt:
            spelt |= known.code_words
        own = [w for w in dict.fromkeys(words(self.text)) if w not in spelt and w not in known.stop_words]
        return [word for word in own if word not in known.asking_words] or ([] if spelt else own)

    @cached_property
    def appliances(self) -> dict[str, str]:
        return vocabulary().appliances_in(self.text)

    def without(self, device_words: Collection[str]) -> str:
        """The text without those words, or all of it if nothing else would be left."""
        if {*self.words, *self.codes} <= set(device_words):
            return self.text
        return " ".join(
            part for part in self.text.split() if not set(device_words) & {*words(part), *codes_in(part)}
        )

    @cached_property
    def language(self) -> str | None:
        return vocabulary().language_of(words(self.text))


class Relevance(IntEnum):
    """Whether a document is about the device or area that a question names."""

    OTHER_DEVICE = -1
    NEUTRAL = 0
    # Its name or its first lines mention the thing.
    NAMED = 1
    TIED = 2


class DocumentMatch(NamedTuple):
    """How a question matches a document as a whole: its device, its name and its opening."""

    relevance: Relevance
    # The question's words and codes that say which device is meant, and not what is asked about it.
    device_words: frozenset[str]
    # Its words that are in the file's name.
    title_words: frozenset[str]


class _Subject(NamedTuple):
    device_stems: frozenset[str]
    file_stems: frozenset[str]
    appliances: frozenset[str]
    model_numbers: frozenset[str]


def match_document(document: Document, question: DocumentQuestion, tied_to: TiedTo) -> DocumentMatch:
    name, entity_ids, stem = tied_to.name or "", tied_to.entity_ids, vocabulary().stem
    subject = _subject(document.file, f"{name} {tied_to.product}", document.opening)
    mentioned = subject.model_numbers.intersection(question.codes).union(
        word for word, kind in question.appliances.items() if kind in subject.appliances
    )
    is_said = bool(name) and not is_generic(name) and says(question.text, name)
    if not set(question.entity_ids).isdisjoint(entity_ids) or (entity_ids and is_said):
        relevance = Relevance.TIED
    elif mentioned:
        relevance = Relevance.NAMED
    elif (question.appliances and subject.appliances) or (question.entity_ids and entity_ids):
        relevance = Relevance.OTHER_DEVICE
    elif is_said or tied_to.area_id in question.area_ids:
        relevance = Relevance.NAMED if question.entity_ids or question.appliances else Relevance.TIED
    else:
        relevance = Relevance.NEUTRAL
    return DocumentMatch(
        relevance,
        mentioned.union(word for word in question.words if stem(word) in subject.device_stems),
        frozenset(word for word in question.words if stem(word) in subject.file_stems),
    )


@lru_cache(maxsize=2048)
def _subject(file: str, device: str, opening: str) -> _Subject:
    known, title = vocabulary(), file.rpartition(".")[0]
    appliances = known.appliances_in(f"{title} {device}") or known.appliances_in(opening)
    numbers = filter(is_model_number, codes_in(f"{title}\n{device}\n{opening}"))
    device_stems, file_stems = (frozenset(map(known.stem, words(text))) for text in (device, title))
    return _Subject(device_stems, file_stems, frozenset(appliances.values()), frozenset(numbers))
