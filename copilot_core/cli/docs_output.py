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
    print_table(
        ("File", "Status", "Chunks", "Embedded"),
        (
            (f["file"], f["status"], f["document"]["chunks"] if f["document"] else "", f["embedded"])
            for f in report["files"]
        ),
    )


def print_documents(listing: Json) -> None:
    columns = ("document_id", "collection", "file", "version", "pages", "chunks", "tied_to")
    print_table(
        ("Id", "Collection", "File", "Version", "Pages", "Chunks", "Tied to", "Shared"),
        (
            [*(document[name] or "" for name in columns), _OUTCOMES[document["shared"]]]
            for document in listing["documents"]
        ),
    )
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
    print_table(
        ("Criterion", "Met", "Value", "Reason"),
        ((each["title"], _OUTCOMES[each["met"]], each["value"] or "", each["reason"]) for each in criteria),
    )
    for criterion in criteria:
        for passage in criterion["sources"] if criterion["met"] is None else ():
            _print_passage(passage, f"{criterion['title']}: see {_source(passage)}")


def print_evaluation(report: Json) -> None:
    runs = [{**run, "chunk_size": run["chunk_size"] or "as stored"} for run in report["runs"]]
    print_table(
        ("Chunk size", "Question", "Mistake"),
        (
            (run["chunk_size"], each["question"], f"cited {_source(each)}" if each["found"] else "declined")
            for run in runs
            for each in run["mistakes"]
        ),
    )
    print_table(
        ("Chunk size", "Chunks", *_FIGURES.values()),
        (
            (run["chunk_size"], run["chunks"], *("" if run[k] is None else f"{run[k]:.2f}" for k in _FIGURES))
            for run in runs
        ),
    )


def _print_passage(passage: Json, title: str) -> None:
    """In a table's cell, its own rows and lists would be unreadable."""
    console().print(printable(title), style="bold")
    console().print(Padding(printable(passage["text"].replace("\n\n", "\n")), (0, 0, 1, 2), expand=False))


def _source(passage: Json) -> str:
    place = f"page {passage['page']}" if passage["page"] else passage.get("section")
    return f"{passage['file']}, {place}" if place else str(passage["file"])
