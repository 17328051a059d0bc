import pytest

from copilot_core.copilot import Copilot, CopilotError
from tests.core.documents.papers import report_docx, saved

NOW = "2026-12-01"
# A paper, whether it meets the shipped checklist's first criterion, and the value quoted.
WARRANTIES = [
    ("Warranty card\n\nPurchased: 14 March 2025\nValid until: 14 March 2027", True, "14 March 2027"),
    ("Bought on May 2, 2023, with a warranty until May 2, 2025.", False, "May 2, 2025"),
    ("Die Herstellergarantie gilt bis zum 1. Dezember 2026.", True, "1. Dezember 2026"),
    ("Garantie: gültig vom 01.02.2024 bis 30.11.2026", False, "30.11.2026"),
    (
        "Rechnung\n\nKaufdatum: 14.03.2025\nZahlbar bis 14.04.2025\n\nSie haben zwei Jahre Garantie.",
        True,
        "14.03.2025",
    ),
    ("Date of purchase: 2025-03-14. This product has a 12-month warranty.", False, "2025-03-14"),
    (
        "| Item | Purchased | Warranty until |\n|-|-|-|\n| Oven | 2025-01-05 | 2028-01-05 |",
        True,
        "2028-01-05",
    ),
    ("Warranty\n\nValid until:\n\n25/12/2027", True, "25/12/2027"),
    ("The warranty expires on 03/04/2027.", True, "03/04/2027"),
    ("The warranty expires on 12/06/2026.", None, "12/06/2026"),
    ("The warranty lasts 24 months from the date of purchase.", None, None),
    ("This voucher is valid until 2030-01-01.", None, None),
    ("Kaufdatum: 14.03.2025\n\n2 Jahre Garantie und 14 Tage Widerrufsrecht", True, "14.03.2025"),
    ("Order date: March 14, 2025\n\nA 2-year limited warranty, 30 days money back.", True, "March 14, 2025"),
    ("Rechnung Nr. 7 vom 14.03.2025\n\nEine zweijährige Garantie.", True, "14.03.2025"),
    ("Garantie: 01.02.2024-31.01.2027", True, "31.01.2027"),
    ("Garantie 2 Jahre. Herd und Ablaufschlauch geliefert am 14.03.2025.", True, "14.03.2025"),
    ("Bought 14 March 2020 with a 2 year warranty.\n\nVisa, expires 08/2029", False, "14 March 2020"),
    ("The warranty applies to ovens made after 1 January 2020.", None, None),
    ("Garantie bis: Kaufdatum: 14.03.2025", None, None),
    ("| Item | Sold | Warranty until |\n|-|-|-|\n| Oven | | 2028-01-05 |", True, "2028-01-05"),
]
SERVICES = [
    ("The boiler was serviced on 3 October 2026, next service October 2027.", True, "3 October 2026"),
    ("Heizung\n\nLetzte Wartung: 05.09.2025\nNächste Wartung: 05.09.2026", False, "05.09.2025"),
    (
        "Boiler log\n\n| Date of service | By |\n|-|-|\n| 2024-10-01 | A |\n| 2026-09-30 | B |",
        True,
        "2026-09-30",
    ),
    ("Your boiler will be serviced on 15 January 2027.", None, None),
    ("The car was serviced on 3 October 2026.", None, None),
    ("Boiler log\n\n| Serviced | By |\n|-|-|\n| 2024-10-01 | |\n| 2026-09-30 | B |", True, "2026-09-30"),
    ("Boiler log\n\nServiced | By | Note\n\n2024-10-01 | A\n\n2026-09-30 | B | OK", True, "2026-09-30"),
    ("Gastherme\n\nWartung, Rechnung Nr. 11/2026 vom 12.10.2024", False, "12.10.2024"),
    ("Wartungsprotokoll Gastherme\n\nDruckdatum: 01.11.2026", None, None),
]
# What a service report says, and whether that means "no defects".
FORMS = [
    ("☒ keine Mängel ☐ Mängel festgestellt", True),
    ("- [ ] mängelfrei\n- [x] Reparatur erforderlich", False),
    ("Mängel festgestellt: ☐ ja ☒ nein", True),
    ("Mängel festgestellt: ja / nein", None),
    ("Festgestellte Mängel:\n\nKeine", True),
    ("Appliance unsafe? No", True),
    ("Faults found - none", True),
    ("Defects found: N/A", None),
]
OTHERS = {
    **{f"form{n}.md": f"Wartungsprotokoll Gastherme\n\n{text}" for n, (text, _) in enumerate(FORMS)},
    "limits.md": "Gasdruck (max. 3 bar): 0,4 bar\n\nVordruck | 1,0-2,0 bar | 0,4 bar",
    "readings.md": "Fülldruck: 1,4 bar\nVorlauf: 55 °C\nBetriebsstunden: 1.234 h\n\n"
    "The flue gas loss was 6.5 %.",
    "passed.md": "Boiler service report\n\nLeak test: passed. No defects were found.",
    "failed.md": "Boiler service report\n\nThe leak test was not passed. Defects found: cracked seal.",
}


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("criteria")
    papers = {f"{number}.md": text for number, (text, _, _) in enumerate(WARRANTIES + SERVICES)} | OTHERS
    (folder / "in").mkdir()
    for name, text in papers.items():
        (folder / "in" / name).write_text(text)
    (folder / "in" / "report.docx").write_bytes(saved(report_docx()))
    with Copilot(folder / "data") as copilot:
        copilot.documents.add([folder / "in"])
        yield copilot


def first(copilot, checklist, **options):
    result = copilot.documents.check(checklist, **{"now": NOW, **options})["criteria"][0]
    assert result["value"] is None or any(result["value"] in source["text"] for source in result["sources"])
    return result


def criterion(query="x", **fields):
    return [{"id": "a", "title": "A", "goal": "G", "query": query, **fields}]


@pytest.mark.parametrize(("number", "paper"), list(enumerate(WARRANTIES + SERVICES)))
def test_the_shipped_checklists(copilot, number, paper):
    result = first(copilot, "warranty" if paper in WARRANTIES else "heating-service", document=f"{number}.md")
    assert (result["met"], result["value"]) == paper[1:]


def test_the_latest_service_of_all_reports_counts_and_the_reason_is_in_the_asked_language(copilot):
    result = first(copilot, "heating-service", language="de")
    assert result["reason"] == (
        "In report.docx, Abschnitt Wartungsprotokoll Gastherme steht „12.10.2026“. "
        "Das ist nicht vor dem 01.12.2025."
    )
    assert first(copilot, "heating-service", now="2027-10-13")["met"] is False


def test_papers_that_disagree_decide_nothing(copilot):
    rule = {"type": "phrase", "met_if": "passed"}
    result = first(copilot, criterion("leak test", rule=rule))
    assert (result["met"], {source["file"] for source in result["sources"]}) == (
        None,
        {"passed.md", "failed.md"},
    )


@pytest.mark.parametrize(("document", "met"), [("passed.md", True), ("failed.md", False)])
def test_a_phrase_is_read_with_its_negation(copilot, document, met):
    assert (
        first(
            copilot, criterion("leak test", rule={"type": "phrase", "met_if": "passed"}), document=document
        )["met"]
        is met
    )
    assert copilot.documents.check("heating-service", document=document)["criteria"][1]["met"] is met


@pytest.mark.parametrize(
    ("query", "rule", "met", "value"),
    [
        ("Druck", {"near": "Druck", "unit": "bar", "at_least": 1, "at_most": 2}, True, "1,4 bar"),
        ("flue gas loss", {"at_most": 5}, False, "6.5"),
        ("Betriebsstunden", {"at_most": 1000}, None, "1.234"),
        ("Betriebsstunden", {"at_most": 1000, "decimal_mark": ","}, False, "1.234"),
        ("Vorlauf", {"near": "Vorlauf", "unit": "bar", "at_most": 60}, None, None),
    ],
)
def test_numbers(copilot, query, rule, met, value):
    result = first(copilot, criterion(query, rule={"type": "number", **rule}), document="readings.md")
    assert (result["met"], result["value"]) == (met, value)


def test_a_reading_is_not_taken_for_its_limits(copilot):
    for label in ("Gasdruck", "Vordruck"):
        rule = {"type": "number", "near": label, "unit": "bar", "at_least": 1}
        result = first(copilot, criterion(label, rule=rule), document="limits.md")
        assert (result["met"], result["value"]) == (False, "0,4 bar")


@pytest.mark.parametrize(("number", "form"), list(enumerate(FORMS)))
def test_a_form_is_read_as_it_was_filled_in(copilot, number, form):
    report = copilot.documents.check("heating-service", document=f"form{number}.md")
    assert report["criteria"][1]["met"] is form[1]


@pytest.mark.parametrize(
    ("reply", "met", "reason"),
    [
        (
            {"met": "no", "value": "Cracked  seal", "reason": "A seal is cracked."},
            False,
            "A seal is cracked.",
        ),
        ({"met": "yes", "value": "all is well", "reason": "It says so."}, None, "discarded"),
        ({"met": "no", "value": "cracked seal", "reason": "It has 17 cracks."}, None, "discarded"),
        (None, None, "no verdict"),
    ],
)
def test_a_free_form_criterion_needs_a_model_that_keeps_to_the_passages(
    copilot, chat_server, reply, met, reason
):
    checklist, chat_server.reply = criterion("seal", prompt="Is the seal sound?"), reply
    copilot.set_settings({})
    without = first(copilot, checklist)
    assert (without["met"], without["sources"][0]["file"]) == (None, "failed.md")
    copilot.set_settings({"language_model": chat_server.setting})
    result = first(copilot, checklist)
    assert (result["met"], reason in result["reason"]) == (met, True)


@pytest.mark.parametrize(
    ("checklist", "message"),
    [
        ("waranty", "Nearest: warranty"),
        ("criteria:\n  - id: [", "line 2"),
        ("just some words", "expected a list of criteria"),
        ("- {id: a, id: b}", "given twice"),
        ("- id: a\n  rule: {type: number, at_most: 1,5}", "line 2.*comma"),
        ("- id: a\n  title: Boiler: pressure", "line 2.*in quotes"),
        ("- id:\xa0a\n  title:\xa0A", "goal: is required"),
        (criterion(rule={"type": "number", "at_least": 3, "at_most": 1}), "more than at_most"),
        ("- {id: a, title: A, goal: G}", r"criteria\[0\].query: is required"),
        (criterion() * 2, "used twice"),
        (criterion(rule={"type": "date"}), "needs not_before or not_after"),
        (criterion(rule={"type": "date", "not_before": "01/02/2026"}), "expected a day"),
        (criterion(rule={"type": "number", "at_lest": 1}), "at_lest: is not a field"),
    ],
)
def test_a_mistake_in_a_checklist_is_named(copilot, checklist, message):
    with pytest.raises(CopilotError, match=message):
        copilot.documents.check(checklist)


def test_aliases_within_the_limit_are_read(described, add):
    add({"a.txt": "Pressure: 1.5 bar"})
    checklist = """
    - {id: a, title: A, goal: A, query: pressure, rule: {type: number, near: &label [pressure], at_most: 2}}
    - {id: b, title: B, goal: B, query: pressure, rule: {type: number, near: *label, at_least: 2}}
    """
    assert [each["met"] for each in described.documents.check(checklist)["criteria"]] == [True, False]


def test_a_check_ends_when_its_time_is_used_up(described, add, monkeypatch):
    add({"a.txt": "The warranty is valid until 1 May 2030."})
    monkeypatch.setattr("copilot_core.documents.criteria.checking.MOST_SECONDS", 0)
    with pytest.raises(CopilotError, match="Check fewer criteria or documents"):
        described.documents.check("warranty")
