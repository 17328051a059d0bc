"""How well a passage answers a question."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from copilot_core.documents.codes import codes_in, explained_codes, is_model_number
from copilot_core.documents.content import terms_of
from copilot_core.documents.matching import Keyword, share_met
from copilot_core.documents.model import CELL_BORDER, DocumentPassage
from copilot_core.documents.question import DocumentMatch, DocumentQuestion, Relevance
from copilot_core.documents.sentences import is_table_of_contents, statements
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.words import words

# From this confidence on, a passage is taken to hold the answer.
ANSWERED = 0.5

# What each feature adds to the score, in which a similarity counts once.
_COVERAGE, _CODES, _ROW, _HEADING, _CONTENTS = 0.7, 1.5, 0.5, 0.3, -0.5
_RELEVANCE_SCORES = {
    Relevance.OTHER_DEVICE: -0.5,
    Relevance.NEUTRAL: 0.0,
    Relevance.NAMED: 0.2,
    Relevance.TIED: 0.3,
}
_IN_THE_NAME = 0.7
# A text in another language has fewer of the question's words, and seems less similar than it is.
_TRANSLATED = 0.15
# The log-odds of an answer, as a constant and the weights of similarity and coverage; by logistic regression.
_ODDS_SAME_LANGUAGE = (-7.5, 6.4, 6.6)
# By the question's language: the model finds a German question less like its answer than an English one.
_ODDS_TRANSLATED = {"en": (-6.6, 8.4, 5.3), "de": (-6.1, 8.4, 5.3)}
_ODDS_WITHOUT_A_MODEL = (-3.8, 0.0, 8.0)
# No passage that is ruled out may seem more likely than this, however well it reads.
_RULED_OUT = 0.2
_A_CODE_IS_THERE, _A_ROW_EXPLAINS_IT = 2.0, 3.0
_TOPIC_IS_MISSING = -1.0


@dataclass(frozen=True)
class DocumentHit:
    passage: DocumentPassage
    question: DocumentQuestion
    document_match: DocumentMatch
    keywords: Sequence[Keyword]
    # For each keyword: how well the passage matches it, from 0 to 1.
    strengths: Sequence[float]
    # None without a model, or before the passage is embedded.
    similarity: float | None

    @cached_property
    def score(self) -> float:
        similarity = 0.4 + 0.5 * self.coverage if self.similarity is None else self.similarity
        return (
            similarity
            + _COVERAGE * self.coverage
            + _CODES * self._codes_met
            + _ROW * (self.explaining_row is not None)
            + _HEADING * self._is_headed_by_code
            + _CONTENTS * self._is_contents
            + _TRANSLATED * self._is_translated
            + _RELEVANCE_SCORES[self.relevance]
        )

    @cached_property
    def confidence(self) -> float:
        """The chance that the documents answer the question, if this is their best passage."""
        weights = (
            _ODDS_TRANSLATED[self.question.language or ""] if self._is_translated else _ODDS_SAME_LANGUAGE
        )
        constant, of_similarity, of_coverage = _ODDS_WITHOUT_A_MODEL if self.similarity is None else weights
        log_odds = constant + of_similarity * (self.similarity or 0) + of_coverage * self.coverage
        errors = [met for code, met in self._codes.items() if not is_model_number(code)]
        log_odds += _A_CODE_IS_THERE * any(errors) + _A_ROW_EXPLAINS_IT * (self.explaining_row is not None)
        log_odds += _TOPIC_IS_MISSING * self._share_missing
        # The row of E25 reads just like that of E24, and so does the other machine's E24.
        is_ruled_out = (errors and not any(errors)) or self._is_of_another_device or self._is_contents
        return (_RULED_OUT if is_ruled_out else 1) / (1 + math.exp(-log_odds))

    @cached_property
    def relevance(self) -> Relevance:
        """Another device's document is not ruled out where the passage names the device asked about."""
        if self.document_match.relevance is Relevance.OTHER_DEVICE and self.question.appliances:
            mentioned = vocabulary().appliances_in(self.passage.chunk.text).values()
            if set(self.question.appliances.values()) <= set(mentioned):
                return Relevance.NEUTRAL
        return self.document_match.relevance

    @cached_property
    def coverage(self) -> float:
        """The share of the question's words that the passage has, or the name of its file."""
        pairs = zip(self.keywords, self.strengths, strict=True)
        met = [
            max(strength, _IN_THE_NAME * (each.word in self.document_match.title_words))
            for each, strength in pairs
        ]
        return share_met(self.keywords, met, self.document_match.device_words)

    @cached_property
    def statements(self) -> list[str]:
        return statements(self.passage.chunk.text, self.passage.chunk.section)

    @cached_property
    def statement_shares(self) -> list[float]:
        """The coverage of each of its statements."""
        ignored = self.document_match.device_words | self.document_match.title_words
        return [
            share_met(self.keywords, [each.strength_in(terms) for each in self.keywords], ignored)
            for terms in map(terms_of, self.statements)
        ]

    @cached_property
    def explaining_row(self) -> int | None:
        """The statement that explains a code that is asked for, as against one that only mentions it."""
        if not (self._asked_codes or self.question.letter_codes):
            return None
        chunk = self.passage.chunk
        if self._is_headed_by_code and chunk.section in self.statements:
            return self.statements.index(chunk.section)
        for at, line in enumerate(self.statements):
            is_labelled = self.question.letter_codes & {line.partition(": ")[0], *line.split(CELL_BORDER)}
            if is_labelled or self._asked_codes & explained_codes(line, chunk.in_context):
                return at
        return None

    @cached_property
    def _asked_codes(self) -> set[str]:
        """The question's codes that the passage has, in all their spellings."""
        held = (each for each in self.keywords if self._codes.get(each.word))
        return {
            form for each in held if each.word not in self.document_match.device_words for form in each.forms
        }

    @cached_property
    def _is_headed_by_code(self) -> bool:
        return not self._asked_codes.isdisjoint(codes_in(self.passage.chunk.section or ""))

    @cached_property
    def _codes(self) -> dict[str, float]:
        """How far it has each of the question's codes. Its document's model number is nearly its own."""
        return {
            each.word: max(strength, 0.95 if each.word in self.document_match.device_words else 0)
            for each, strength in zip(self.keywords, self.strengths, strict=True)
            if each.is_code
        }

    @property
    def _share_missing(self) -> float:
        """The share of the question's words that no document has, not even as a known synonym."""
        missing = [
            bool(vocabulary().related(each.word)) and not each.strengths.any() for each in self.keywords
        ]
        return share_met(self.keywords, missing, self.document_match.device_words)

    @property
    def _is_of_another_device(self) -> bool:
        is_unknown_model = any(
            each.is_code and is_model_number(each.word) and not each.strengths.any() for each in self.keywords
        )
        return self.relevance is Relevance.OTHER_DEVICE or (
            is_unknown_model and self.relevance < Relevance.NAMED
        )

    @property
    def _codes_met(self) -> float:
        return sum(self._codes.values()) / len(self._codes) if self._codes else 0.0

    @cached_property
    def _is_contents(self) -> bool:
        return is_table_of_contents(self.passage.chunk)

    @cached_property
    def _is_translated(self) -> bool:
        written = self.passage.document.language or vocabulary().language_of(words(self.passage.chunk.text))
        return bool(written and self.question.language and written != self.question.language)
