"""Scores the search on a user's own questions, as the documents are stored or cut to other sizes."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from copilot_core.documents.content import content_of
from copilot_core.documents.indexing import Filing, vectors_for
from copilot_core.documents.library import Library
from copilot_core.documents.probes import Probe
from copilot_core.documents.probes import read_questions as read_questions
from copilot_core.documents.question import Question
from copilot_core.documents.schema import migrations
from copilot_core.documents.search import search
from copilot_core.json_object import Json
from copilot_core.progress import Progress
from copilot_core.storage.database import Storage

_TOP = 5


def score(
    library: Library, document_ids: Sequence[str], questions: Sequence[Probe], progress: Progress
) -> Json:
    ranks, given, right, declined_rightly, mistakes = [], 0, 0, 0, []
    for done, each in enumerate(questions, 1):
        with library.store.storage.snapshot():
            documents = list(filter(None, map(library.store.documents.get, document_ids)))
            findings = search(library, Question(each.question), documents)
        verdicts = [each.is_answered_by(hit.passage) for hit in findings.hits[:_TOP]]
        if each.is_answerable:
            ranks.append(verdicts.index(True) if any(verdicts) else _TOP)
        given += findings.found
        if findings.found and verdicts[0]:
            right += 1
        elif not findings.found and not each.is_answerable:
            declined_rightly += 1
        else:
            best = findings.hits[0].passage if findings.found else None
            cited = {"file": best and best.document.file, "page": best and best.chunk.page}
            mistakes.append({"question": each.question, "found": findings.found, **cited})
        progress("asking", done, len(questions))
    return {
        "chunks": sum(document.chunks for document in documents),
        "questions": len(questions),
        "precision": _share(right, given),
        "recall": _share(right, len(ranks)),
        "f1": _share(2 * right, given + len(ranks)),
        "hit_at_1": _share(ranks.count(0), len(ranks)),
        "hit_at_5": _share(len(ranks) - ranks.count(_TOP), len(ranks)),
        "declined_rightly": _share(declined_rightly, len(questions) - len(ranks)),
        "mistakes": mistakes,
    }


@contextmanager
def cut_again(
    library: Library, document_ids: Sequence[str], size: int, folder: Path, progress: Progress
) -> Iterator[Library]:
    """A copy of the documents with chunks of another size, in a database that is thrown away afterwards."""
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=folder) as own, closing(Storage(Path(own), [migrations])) as storage:
        trial, embedder = Library(storage, library.homes, library.slot), library.slot.embedder
        for key in document_ids:
            with library.store.storage.snapshot():
                if not (document := library.store.documents.get(key)):
                    continue
                blocks = library.store.blocks(document)
            chunking = Filing("", chunk_size={document.type: size}).chunking(document.type, document.chunking)
            content = content_of(blocks, document.pages, chunking)
            vectors, _ = vectors_for(library, content, embedder, progress)
            trial.store.save(replace(document, chunks=len(content.pieces), chunking=chunking), content)
            trial.store.save_vectors(vectors, embedder.identity if embedder else "")
        yield trial


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None
