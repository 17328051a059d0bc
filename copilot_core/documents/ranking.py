"""How well a passage answers a question."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from copilot_core.documents.codes import leading_code
from copilot_core.documents.content import terms_of
from copilot_core.documents.matching import Sought, share_met
from copilot_core.documents.model import Passage
from copilot_core.documents.question import Question, Standing
from copilot_core.documents.sentences import statements


@dataclass(frozen=True)
class Hit:
    passage: Passage
    question: Question
    standing: Standing
    sought: Sequence[Sought]
    # For each of them: how far the passage has it.
    strengths: Sequence[float]
    # None without a model, or before the passage is embedded.
    similarity: float | None

    @cached_property
    def statements(self) -> list[str]:
        return statements(self.passage.chunk.text)

    @cached_property
    def coverage(self) -> float:
        """The share of the question's words that the passage has."""
        return share_met(self.sought, self.strengths, self.standing.naming)

    @cached_property
    def statement_shares(self) -> list[float]:
        """The same for each of its statements."""
        return [
            share_met(
                self.sought,
                [
                    held and each.strength_in(terms)
                    for each, held in zip(self.sought, self.strengths, strict=True)
                ],
                self.standing.naming,
            )
            for terms in map(terms_of, self.statements)
        ]

    @cached_property
    def codes_met(self) -> float:
        """The share of the question's codes that it has. Its document's model number counts nearly as much."""
        met = [
            max(strength, 0.9 if each.word in self.standing.naming else 0)
            for each, strength in zip(self.sought, self.strengths, strict=True)
            if each.is_code
        ]
        return sum(met) / len(met) if met else 0.0

    @cached_property
    def explaining_row(self) -> int | None:
        """The statement that begins with a code that is asked for, and so explains it."""
        codes = {form for each in self.sought if each.is_code for form in each.forms} - self.standing.naming
        rows = (index for index, statement in enumerate(self.statements) if leading_code(statement) in codes)
        return next(rows, None) if codes and self.codes_met else None

    @cached_property
    def score(self) -> float:
        return (self.similarity or 0) + 0.3 * self.coverage + self.codes_met

    @cached_property
    def confidence(self) -> float:
        return 1 / (1 + math.exp(-(10 * (self.similarity or 0) + 3 * self.coverage - 9)))
