"""The tables of the `docs` commands."""

from rich.padding import Padding

from copilot_core.cli.output import console, print_table, printable
from copilot_core.json_object import Json

_OUTCOMES = {True: "yes", False: "no", None: "unknown"}
_FIGURES = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "hit_at_1": "Hit@1",
    "hit_at_5": "Hit@5",
    "declined_rightly": "Declined rightly",
}


def print_added(report: Json) -> None:
    chunks = ((file, file["document"]["chunks"] if file["document"] else "") for file in report["files"])
    rows = ((file["file"], file["status"], count, file["embedded"]) for file, count in chunks)
    print_table(("File", "Status", "Chunks", "Embedded"), rows)


def print_documents(listing: Json) -> None:
    columns = ("document_id", "collection", "file", "version", "pages", "chunks", "tied_to")
    rows = ([*(d[name] or "" for name in columns), _OUTCOMES[d["shared"]]] for d in listing["documents"])
    print_table(("Id", "Collection", "File", "Version", "Pages", "Chunks", "Tied to", "Shared"), rows)
    if not listing["documents"]:
        console().print("There are no documents yet. Add some with: home-copilot docs add PATH")


def print_removed(report: Json) -> None:
    for document in report["removed"]:
        console().print(printable(f"Removed {document['file']} from {document['collection']}."))


def print_passages(reply: Json) -> None:
    if not reply["found"]:
        console().print(
            "That is not in the documents." + (" The nearest passages:" if reply["results"] else "")
        )
    for passage in reply["results"]:
        _print_passage(passage, f"{_source(passage)} ({passage['confidence']:.0%})")


def print_check(report: Json) -> None:
    criteria = report["criteria"]
    rows = ((each["title"], _OUTCOMES[each["met"]], each["value"] or "", each["reason"]) for each in criteria)
    print_table(("Criterion", "Met", "Value", "Reason"), rows)
    for criterion in criteria:
        for passage in criterion["sources"] if criterion["met"] is None else ():
            _print_passage(passage, f"{criterion['title']}: see {_source(passage)}")


def print_evaluation(report: Json) -> None:
    mistakes, figures = [], []
    for run in report["runs"]:
        size = run["chunk_size"] or "as stored"
        figures.append((size, run["chunks"], *("" if run[k] is None else f"{run[k]:.2f}" for k in _FIGURES)))
        for each in run["mistakes"]:
            mistake = f"cited {_source(each)}" if each["found"] else "declined"
            mistakes.append((size, each["question"], mistake))
    print_table(("Chunk size", "Question", "Mistake"), mistakes)
    print_table(("Chunk size", "Chunks", *_FIGURES.values()), figures)


def _print_passage(passage: Json, title: str) -> None:
    """In a table's cell, its own rows and lists would be unreadable."""
    console().print(printable(title), style="bold")
    console().print(Padding(printable(passage["text"].replace("\n\n", "\n")), (0, 0, 1, 2), expand=False))


def _source(passage: Json) -> str:
    place = f"page {passage['page']}" if passage["page"] else passage.get("section")
    return f"{passage['file']}, {place}" if place else str(passage["file"])
