"""Stands in for `Copilot.documents` when a server already holds the data folder."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import aiohttp

from copilot_core.documents.files import Source, sources_in
from copilot_core.documents.limits import check_size
from copilot_core.documents.presenting import failure_json
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.json_object import Json
from copilot_core.progress import Progress

# Each stays open while it is sent.
_FILES_AT_ONCE = 100


class RemoteDocuments:
    def __init__(self, request: Callable[..., Json], progress: Progress) -> None:
        self._request, self._progress = request, progress

    def add(self, paths: Sequence[Path], **options: str | bool | None) -> Json:
        if not (sources := list(sources_in(paths))):
            raise InvalidRequestError("There is no file to add.")
        batches = (sources[at : at + _FILES_AT_ONCE] for at in range(0, len(sources), _FILES_AT_ONCE))
        return {"files": [report for batch in batches for report in self._upload(batch, options)]}

    def _upload(self, sources: Sequence[Source], options: dict[str, str | bool | None]) -> list[Json]:
        form = aiohttp.FormData({name: str(value) for name, value in options.items() if value is not None})
        failures = []
        with ExitStack() as stack:
            for name, path, origin in sources:
                try:
                    check_size(path.stat().st_size)
                    file = stack.enter_context(path.open("rb"))
                except InvalidFileError as error:
                    failures.append(failure_json(name, error))
                except OSError as error:
                    failures.append(failure_json(name, InvalidFileError(f"{error.strerror}.")))
                else:
                    form.add_field("source", origin)
                    form.add_field("file", file, filename=name)
            if len(failures) == len(sources):
                return failures
            reply = self._request("POST", "add_documents?progress=true", on_progress=self._show, data=form)
        return [*reply["files"], *failures]

    def _show(self, state: Json) -> None:
        self._progress(f"{state['step'].capitalize()} {state['file']}", state["done"], state["total"])

    def list(self, **fields: Any) -> Json:
        return self._request("POST", "list_documents", json=fields)

    def remove(self, document: str | None, **fields: Any) -> Json:
        return self._request("POST", "remove_document", json={"document": document, **fields})

    def search(self, text: str, **fields: Any) -> Json:
        return self._request("POST", "search_documents", json={"text": text, **fields})

    def check(self, checklist: str, **fields: Any) -> Json:
        return self._request("POST", "check_documents", json={"checklist": checklist, **fields})

    def evaluate(self, questions: str, **fields: Any) -> Json:
        return self._request("POST", "evaluate_documents", json={"questions": questions, **fields})
