"""Scores the search on a user's own questions."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from copilot_core.documents.probes import EvaluationQuestion
from copilot_core.documents.question import DocumentQuestion
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.search import search
from copilot_core.home.reader import Readers

_TOP = 5


class Mistake(Struct):
    question: str
    found: bool
    file: str | None
    page: int | None


class Score(Struct):
    # None for the documents as they are stored.
    chunk_size: int | None
    chunks: int
    questions: int
    precision: float | None
    recall: float | None
    f1: float | None
    hit_at_1: float | None
    hit_at_5: float | None
    declined_rightly: float | None
    mistakes: list[Mistake]


def score(
    readers: Readers,
    document_ids: Collection[str],
    questions: Sequence[EvaluationQuestion],
    chunk_size: int | None,
) -> Score:
    ranks, given, right, declined_rightly, mistakes = [], 0, 0, 0, []
    for done, each in enumerate(questions, 1):
        with readers.snapshot() as moment:
            reader = moment[DocumentReader]
            documents = [document for document in reader.documents if document.id in document_ids]
            result = search(reader, DocumentQuestion(each.question), documents)
        verdicts = [each.is_answered_by(hit.passage) for hit in result.hits[:_TOP]]
        if each.is_answerable:
            ranks.append(verdicts.index(True) if any(verdicts) else _TOP)
        given += result.found
        if result.found and verdicts[0]:
            right += 1
        elif not result.found and not each.is_answerable:
            declined_rightly += 1
        else:
            best = result.hits[0].passage if result.found else None
            cited = (best.document.file, best.chunk.page) if best else (None, None)
            mistakes.append(Mistake(each.question, result.found, *cited))
        readers.hooks.progress("Asking", done, len(questions))
    return Score(
        chunk_size,
        sum(document.chunks for document in documents),
        len(questions),
        precision=_share(right, given),
        recall=_share(right, len(ranks)),
        f1=_share(2 * right, given + len(ranks)),
        hit_at_1=_share(ranks.count(0), len(ranks)),
        hit_at_5=_share(len(ranks) - ranks.count(_TOP), len(ranks)),
        declined_rightly=_share(declined_rightly, len(questions) - len(ranks)),
        mistakes=mistakes,
    )


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None
