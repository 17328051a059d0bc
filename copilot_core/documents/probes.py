"""A user's test questions, with where their answers are."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta, Struct

from copilot_core.documents.model import Document, DocumentPassage
from copilot_core.documents.user_files import number, parsed, scalar
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.inputs import Check, Name, Request, checked
from copilot_core.language.words import words


class EvaluationQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """With neither a file nor an answer, it is one that the documents cannot answer."""

    question: Name
    file: Name | None = None
    page: Annotated[float, Check(number)] | None = None
    answer: Annotated[str, Check(scalar)] | None = None

    @property
    def is_answerable(self) -> bool:
        return bool(self.file or self.answer or self.page)

    def is_in(self, document: Document) -> bool:
        return self.file in (None, document.file, PurePosixPath(document.file).name)

    def is_answered_by(self, passage: DocumentPassage) -> bool:
        has_answer = " ".join(words(self.answer or "")) in " ".join(words(passage.chunk.text))
        is_there = self.is_in(passage.document) and self.page in (None, passage.chunk.page)
        return self.is_answerable and is_there and has_answer


class _QuestionFile(Request):
    questions: Annotated[tuple[EvaluationQuestion, ...], Meta(max_length=5000)]


def read_questions(given: object, documents: Sequence[Document]) -> Sequence[EvaluationQuestion]:
    data = parsed(given, "questions") or []
    questions = checked(_QuestionFile, data if isinstance(data, dict) else {"questions": data}).questions
    if not questions:
        raise InvalidRequestError("questions: must not be empty")
    # A misspelt name would otherwise only show as a poor score.
    for each in questions:
        if each.file and not any(map(each.is_in, documents)):
            raise UnknownNameError("document", each.file, {document.file for document in documents})
    return questions
