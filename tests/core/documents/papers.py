"""Small documents for the tests."""

import io

import docx

from benchmarks.documents_pdf import Text, lines, pdf, printed

KETTLE = """# Kettle

## Descaling

Boil water with citric acid once a month, then rinse twice.

## Faults

| Code | Meaning |
|---|---|
| E24 | The base is wet |
| E25 | The lid is open |
"""
LAMP = "Replace the bulb with one of at most 40 watts. Error E24 means that the dimmer is too hot."


def dishwasher_pdf():
    """With a cover, a table of contents, a running footer, and a table whose cells wrap."""
    table = [
        Text("Error codes", 50, 50, 16),
        *(
            Text(cell, left, 80)
            for cell, left in (("E:22", 50), ("The filters are blocked.", 120), ("Clean them.", 350))
        ),
        Text("E:24", 50, 92),
        Text("The water does not", 120, 92),
        Text("Drain away.", 120, 104),
        Text("Straighten the hose.", 350, 92),
        *(
            Text(cell, left, 116)
            for cell, left in (("E:25", 50), ("The pump is jammed.", 120), ("Free it.", 350))
        ),
    ]
    contents = [
        "Cleaning the filters ........ 3",
        "Special salt ........ 3",
        "Error codes ........ 4",
        "Warranty ........ 5",
    ]
    pages = [
        printed([Text("Dishwasher SMV46KX01E", 50, 50, 24)]),
        lines(*contents),
        printed([Text("Care", 50, 20, 16)])
        + lines(
            "Clean the filters once a week under running water, and put them back so",
            "that the arrows face each other. If E:24 appears, see the next page.",
            "",
            "Fill in special salt when its lamp is lit.",
        ),
        printed(table),
        lines("The warranty lasts 24 months."),
    ]
    return pdf(
        [page + printed([Text(f"Example Appliances {n}", 50, 780)]) for n, page in enumerate(pages, 1)]
    )


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def report_docx():
    document = docx.Document()
    document.add_heading("Wartungsprotokoll Gastherme")
    document.add_paragraph("Die Anlage wurde geprüft.")
    rows = [("Datum", "12.10.2026"), ("Fülldruck", "1,4 bar"), ("Nächste Wartung", "10/2027")]
    for row, texts in zip(document.add_table(len(rows), 2).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return document
