"""Indexing speed, storage, and question times over HTTP while a large manual is being indexed."""

import random
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
import yaml

from benchmarks.documents_pdf import lines, pdf
from benchmarks.figures import under
from benchmarks.large_home import describe
from benchmarks.served import serving
from benchmarks.timing import milliseconds, report
from copilot_core.documents.sentences import statements

DATA = Path(__file__).with_name("documents_data")
_AIM_CHUNKS, _AIM_SECONDS, _AIM_BYTES, _AIM_MILLISECONDS = 37, 3, 10_000, 100
_PAUSE_SECONDS = 0.05

Call = Callable[..., Any]


def _manual(pages: int, seed: int) -> bytes:
    """Three paragraphs of nearly 1,000 characters a page, and so three full chunks, no two alike."""
    chance = random.Random(seed)
    texts = (path.read_text().replace("\n", " ") for path in sorted((DATA / "manuals").iterdir()))
    sentences = [
        s
        for text in texts
        for part in text.split("#")
        if "|" not in part
        for s in statements(part)
        if len(s) < 150
    ]

    def paragraph() -> list[str]:
        text = ""
        while len(text) < 800:
            text += f"{chance.choice(sentences).strip()} "
        return [*textwrap.wrap(text, 100), ""]

    return pdf([lines(*paragraph(), *paragraph(), *paragraph()) for _ in range(pages)])


def _wait(probe: Callable[[], object]) -> None:
    deadline = time.monotonic() + 600
    while not probe():
        if time.monotonic() > deadline:
            sys.exit("The sidecar did not get ready.")
        time.sleep(0.1)


def _command(folder: Path, *arguments: object) -> list[str]:
    return [sys.executable, "-m", "copilot_core", "--data", str(folder), *map(str, arguments)]


@contextmanager
def _running(command: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def _indexing(folder: Path, manual: Path, call: Call) -> None:
    def stored_bytes() -> int:
        return int(call("status")["database_bytes"])

    before = stored_bytes()
    with _running(_command(folder, "docs", "add", manual)) as adding:
        # From when the sidecar has the file: the command's own start is not indexing.
        _wait(lambda: call("list_documents", {})["indexing"] or adding.poll() is not None)
        started = time.perf_counter()
        adding.wait()
    seconds, chunks = time.perf_counter() - started, call("list_documents", {})["documents"][0]["chunks"]
    for_aim, each = seconds / chunks * _AIM_CHUNKS, (stored_bytes() - before) / chunks
    print(f"indexing: {chunks} chunks in {seconds:.1f} s")
    under(f"Documents: indexing {_AIM_CHUNKS} chunks", for_aim, _AIM_SECONDS, "s")
    under("Documents: disk for a chunk", each / 1000, _AIM_BYTES / 1000, "kB")


def _questions(call: Call, home: dict[str, Any]) -> None:
    asked = [text for row in yaml.safe_load((DATA / "questions.yaml").read_bytes()) for text in row[:2]]
    about_home = [f"is the {entity['name'].lower()} on" for entity in home["entities"][: len(asked)]]

    def paced(route: str, field: str, texts: list[str]) -> Iterator[Callable[[], object]]:
        for text in texts:
            time.sleep(_PAUSE_SECONDS)
            yield partial(call, route, {field: text})

    # No text is asked twice, so no question's vector comes from the cache.
    runs = (
        ("search_documents", "text", asked[::3]),
        ("ask", "question", asked[1::3] + asked[2::3]),
        ("search", "text", about_home),
    )
    for route, field, texts in runs:
        report(
            f"`{route}` over HTTP while indexing", milliseconds(paced(route, field, texts)), _AIM_MILLISECONDS
        )


@click.command()
@click.option("--pages", default=2000, show_default=True, help="Of the manual that is being indexed.")
def main(pages: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, small, large, home = (
            Path(scratch, "data"),
            Path(scratch, "small.pdf"),
            Path(scratch, "large.pdf"),
            describe(200),
        )
        small.write_bytes(_manual(50, 1))
        large.write_bytes(_manual(pages, 2))
        with serving(folder) as sidecar:
            call = sidecar.call
            call("home", home, "PUT")
            sidecar.settle()
            _indexing(folder, small, call)
            subprocess.run(_command(folder, "docs", "add", DATA / "manuals"), check=True, capture_output=True)
            with _running(_command(folder, "docs", "add", large)) as adding:
                _wait(lambda: call("list_documents", {})["indexing"])
                _questions(call, home)
                if adding.poll() is not None:
                    sys.exit("The indexing ended before the questions did. Use more --pages.")


if __name__ == "__main__":
    main()
