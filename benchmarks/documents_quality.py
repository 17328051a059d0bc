"""How often the right passage is found, and how often a question is declined once its document is gone."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import yaml

from benchmarks.documents import DATA
from copilot_core.copilot import Copilot
from copilot_core.documents.model import DocumentPassage
from copilot_core.documents.question import DocumentQuestion
from copilot_core.documents.reader import DocumentReader
from copilot_core.documents.search import search
from copilot_core.home.scope import ADMIN

_PATH = click.Path(exists=True, path_type=Path)


class Case(NamedTuple):
    language: str
    text: str
    file: str | None = None
    # Words of the passage, or the pages that hold it.
    answer: str | list[int] = ""

    def is_met_by(self, passage: DocumentPassage) -> bool:
        chunk = passage.chunk
        fits = self.answer in chunk.text if isinstance(self.answer, str) else chunk.page in self.answer
        return fits and passage.document.file == self.file


def _cases(path: Path, translated: Path | None) -> Iterator[Case]:
    if path.suffix == ".yaml":
        for english, german, *expected in yaml.safe_load(path.read_bytes()):
            yield from (Case("en", english, *expected), Case("de", german, *expected))
        return
    expected = list(map(json.loads, path.read_bytes().splitlines()))
    for asked in filter(None, (path, translated)):
        for right, line in zip(expected, map(json.loads, asked.read_bytes().splitlines()), strict=True):
            yield Case(asked.name, " ".join(line["text"].split()), right["file"], right["answer"])


def _measure(reader: DocumentReader, cases: Sequence[Case]) -> None:
    documents = {document.file: document for document in reader.documents}
    groups: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for case in cases:
        question, others = (
            DocumentQuestion(case.text),
            [each for name, each in documents.items() if name != case.file],
        )
        name = f"{case.language} on {documents[case.file].language}" if case.file else "not in any document"
        if case.file:
            result = search(reader, question, list(documents.values()))
            hits = [case.is_met_by(hit.passage) for hit in result.hits]
            for figure, outcome in (
                ("hit@1", any(hits[:1])),
                ("hit@5", any(hits[:5])),
                ("answered", result.found),
            ):
                groups[name][figure].append(outcome)
        groups[name]["declined without it"].append(not search(reader, question, others).found)
    for name, figures in sorted(groups.items()):
        shares = "   ".join(f"{figure} {sum(each) / len(each):.1%}" for figure, each in figures.items())
        print(f"{name:<26} {shares}   ({len(figures['declined without it'])} questions)")


@click.command()
@click.argument("folder", type=_PATH, default=DATA / "manuals")
@click.argument("questions", type=_PATH, default=DATA / "questions.yaml")
@click.argument("translated", type=_PATH, required=False)
def main(folder: Path, questions: Path, translated: Path | None) -> None:
    """QUESTIONS is YAML like the default, or JSON lines of text, file and answer (as is TRANSLATED)."""
    with tempfile.TemporaryDirectory() as scratch, Copilot(scratch) as copilot:
        copilot.documents.add([folder])
        _measure(copilot.backend.services.readers(ADMIN)[DocumentReader], list(_cases(questions, translated)))


if __name__ == "__main__":
    main()
