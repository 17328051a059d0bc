"""The tables of the commands about the home and its history."""

import click

from copilot_core.cli.output import console, print_table, printable, warn
from copilot_core.copilot import RAGResult
from copilot_core.json_object import Json


def print_import(report: Json) -> None:
    columns = ("file", "kind", "stored", "repeated", "refused")
    rows = ([file[name] for name in columns] for file in report["files"])
    print_table([name.capitalize() for name in columns], rows)
    console().print(report["summary"])


def print_habits(listing: Json) -> None:
    watched = [{**habit, "status": "watched"} for habit in listing["learning"]["watching"]]
    rows = ((h["status"], f"{h['confidence']:.0%}", h["description"]) for h in listing["habits"] + watched)
    print_table(("Status", "Confidence", "Habit"), rows)
    console().print(listing["learning"]["summary"])


def print_suggestions(listing: Json) -> None:
    def details(suggestion: Json) -> str:
        trial = [suggestion["trial"]["description"]] if suggestion["trial"] else []
        return " ".join([suggestion["description"], *trial, *(w["message"] for w in suggestion["warnings"])])

    rows = [(each["id"], each["status"], details(each)) for each in listing["suggestions"]]
    rows += [(each["id"], "watched", details(each)) for each in listing["watched"]]
    print_table(("Id", "Status", "Suggestion"), rows)
    for suggestion in listing["suggestions"]:
        if suggestion["status"] in ("open", "trial"):
            click.echo(f"\n# {suggestion['id']}\n{suggestion['automation_yaml']}", nl=False)
    if listing["note"]:
        console().print(listing["note"])


def print_result(reply: Json) -> None:
    result = RAGResult(**reply)
    rows = ((r["type"], r["id"], f"{r['confidence']:.0%}", r["description"]) for r in result.results)
    print_table(("Type", "Id", "Confidence", "Result"), rows)
    if result.evidence:
        console().print_json(data=result.evidence)
    if result.note:
        console().print(result.note)


def print_answer(answer: Json) -> None:
    console().print(printable(answer["answer"]))
    for warning in answer["warnings"]:
        warn(warning)
    # The answer has quoted its passage, and the runners-up would fill the screen.
    results = [result for result in answer["results"] if result["type"] != "document"]
    if len(results) > 1:
        print_table(("Id", "Result"), ((result["id"], result["description"]) for result in results))


def print_history(reply: Json) -> None:
    console().print(printable(reply["answer"]))
    if len(reply["rows"]) > 1:
        rows = ((row["name"], "unknown" if row["value"] is None else row["value"]) for row in reply["rows"])
        print_table(("Group", "Value"), rows)


def print_findings(listing: Json) -> None:
    rows = ((f["id"], f["kind"], f"{f['description']} {f['advice']}") for f in listing["findings"])
    print_table(("Id", "Kind", "Finding"), rows)
    if listing["note"]:
        console().print(listing["note"])
