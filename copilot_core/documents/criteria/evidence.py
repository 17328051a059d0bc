"""Gathers from the documents what a rule is decided by."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import zip_longest
from typing import Any

from copilot_core.documents.criteria import forms
from copilot_core.documents.criteria.checklist import Rule
from copilot_core.documents.criteria.dates import dates_in
from copilot_core.documents.criteria.labels import Finder, labelled
from copilot_core.documents.criteria.numbers import numbers_in
from copilot_core.documents.criteria.periods import periods_in
from copilot_core.documents.criteria.phrases import Statement, TextSpan, is_form_of
from copilot_core.documents.criteria.values import Value, ends_a_range
from copilot_core.documents.model import Document, DocumentPassage
from copilot_core.documents.question import Relevance
from copilot_core.documents.ranking import ANSWERED, DocumentHit
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.sentences import statements
from copilot_core.documents.vocabulary import vocabulary
from copilot_core.language.words import words

# A value that stands by the rule's own label is surer than one that merely fits the query.
_LABELLED, _UNLABELLED = 0.9, 0.7
_LEAST_SHARE = 0.3


@dataclass(frozen=True)
class RuleEvidence:
    rule: Rule
    passage: DocumentPassage
    # As it stands in the passage.
    quoted: str
    # Dates or numbers; for a phrase, whether it meets the criterion.
    meanings: tuple[Any, ...]
    confidence: float = _LABELLED
    is_vague: bool = False
    is_negated: bool = False
    # A period that was added to the date.
    period: "RuleEvidence | None" = None


@dataclass(frozen=True)
class EvidenceCollector:
    _reader: DocumentReader
    _documents: Sequence[Document]
    _today: date
    _check_time: Callable[[], None]

    def collect(self, rules: Sequence[Rule], hits: Sequence[DocumentHit]) -> list[RuleEvidence]:
        """`hits` are those of the criterion's query."""
        hits = [hit for hit in hits if hit.relevance is not Relevance.OTHER_DEVICE]
        found: list[RuleEvidence] = []
        for rule in rules:
            settled = {each.passage.document for each in found}
            documents = [document for document in self._documents_for(rule, hits) if document not in settled]
            if rule.type == "phrase":
                found += self._phrases(rule, documents)
            else:
                found += self._values(rule, documents, hits)
        return found

    def _documents_for(self, rule: Rule, hits: Sequence[DocumentHit]) -> Sequence[Document]:
        if not rule.about:
            return list(dict.fromkeys(hit.passage.document for hit in hits))
        return [each for each in self._documents if all(self._is_about(each, group) for group in rule.about)]

    def _is_about(self, document: Document, phrases: Sequence[str]) -> bool:
        lines = (line for _, lines in self._mentioning(phrases, [document]) for line in lines)
        return bool(Statement(document.file).find(phrases)) or any(line.find(phrases) for line in lines)

    def _mentioning(
        self, phrases: Sequence[str], documents: Sequence[Document]
    ) -> Iterator[tuple[DocumentPassage, list[Statement]]]:
        """Every passage that may have one of the phrases, since the latest date can be in any of them."""
        self._check_time()
        longest = {max(words(phrase), key=len) for phrase in phrases}
        stem, terms_with = vocabulary().stem, self._reader.terms_with
        terms = {term for word in longest for term in terms_with(stem(word)) if is_form_of(term, word)}
        text_ids = self._reader.texts_with(terms)
        for document in documents:
            own = text_ids[self._reader.mask([document])[text_ids]].tolist()
            passages = self._reader.passages(own, [document]).values()
            for passage in sorted(passages, key=lambda each: each.position):
                self._check_time()
                yield passage, list(map(Statement, statements(passage.chunk.text)))

    def _phrases(self, rule: Rule, documents: Sequence[Document]) -> Iterator[RuleEvidence]:
        for passage, lines in self._mentioning((*rule.met_if, *rule.unmet_if), documents):
            for line, following in zip_longest(lines, lines[1:]):
                for span, meets in _deciding_phrases(rule, line).items():
                    if not forms.is_open(answer := line.answer_to(span, following)):
                        is_negated = line.is_negated(span) or forms.is_denial(answer)
                        quoted = line.text[slice(*span)]
                        yield RuleEvidence(
                            rule, passage, quoted, (meets != is_negated,), is_negated=is_negated
                        )

    def _values(
        self, rule: Rule, documents: Sequence[Document], hits: Sequence[DocumentHit]
    ) -> list[RuleEvidence]:
        find: Finder = partial(numbers_in, unit=rule.unit, decimal_mark=rule.decimal_mark)
        if rule.type == "date":
            find = partial(_dates_for, rule)
        if rule.near:
            found = list(self._labelled(rule, documents, find, rule.near))
        else:
            found = _fitting_best(rule, [hit for hit in hits if hit.passage.document in documents], find)
        if rule.only_past:
            past = (
                replace(e, meanings=tuple(day for day in e.meanings if day <= self._today)) for e in found
            )
            found = [each for each in past if each.meanings]
        return self._with_periods(rule, found) if rule.plus_period_near else found

    def _labelled(
        self, rule: Rule, documents: Sequence[Document], find: Finder, near: Sequence[str]
    ) -> Iterator[RuleEvidence]:
        for passage, lines in self._mentioning(near, documents):
            for line, value in labelled(lines, find, near, rule.not_near):
                yield _evidence(rule, passage, line, value, _LABELLED)

    def _with_periods(self, rule: Rule, dates: Sequence[RuleEvidence]) -> list[RuleEvidence]:
        periods = defaultdict(list)
        documents = list(dict.fromkeys(each.passage.document for each in dates))
        for period in self._labelled(rule, documents, periods_in, rule.plus_period_near):
            periods[period.passage.document].append(period)
        return [
            replace(each, meanings=tuple(day + period.meanings[0] for day in each.meanings), period=period)
            for each in dates
            for period in periods[each.passage.document]
        ]


def _deciding_phrases(rule: Rule, line: Statement) -> dict[TextSpan, bool]:
    """Whether each meets the criterion. "defects found" is only a part of "no defects found"."""
    spans = dict.fromkeys(line.find(rule.met_if), True) | dict.fromkeys(line.find(rule.unmet_if), False)
    return {
        span: meets
        for span, meets in spans.items()
        if not any(other != span and other.start <= span.start and span.end <= other.end for other in spans)
    }


def _dates_for(rule: Rule, text: str) -> list[Value]:
    found = dates_in(text, rule.date_order)
    return [each for each in found if not rule.only_range_ends or ends_a_range(text, each, found)]


def _fitting_best(rule: Rule, hits: Sequence[DocumentHit], find: Finder) -> list[RuleEvidence]:
    """Without a label: the values of the statements that have most of the query's words."""
    scored = [
        (share, _evidence(rule, hit.passage, line, value, _UNLABELLED))
        for hit in hits
        for line, share in zip(map(Statement, hit.statements), hit.statement_shares, strict=True)
        if (share >= _LEAST_SHARE or hit.confidence >= ANSWERED) and not line.find(rule.not_near)
        for value in find(line.text)
    ]
    best = max((share for share, _ in scored), default=0)
    return [evidence for share, evidence in scored if share == best and share]


def _evidence(
    rule: Rule, passage: DocumentPassage, line: Statement, value: Value, confidence: float
) -> RuleEvidence:
    return RuleEvidence(
        rule, passage, line.text[slice(*value.span)], value.meanings, confidence, value.is_vague
    )
