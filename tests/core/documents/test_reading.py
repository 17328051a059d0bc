import os
import subprocess
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.documents_pdf import PICTURE, Text, lines, pdf, printed
from copilot_core.documents import limits
from copilot_core.documents.chunking import chunks_of
from copilot_core.documents.codes import codes_in, explained_codes
from copilot_core.documents.files import shown_name
from copilot_core.documents.formats.layout import blocks_of
from copilot_core.documents.formats.pdf import read_pages
from copilot_core.documents.formats.plain import read_markdown, read_text
from copilot_core.documents.formats.word import read_docx
from copilot_core.documents.model import EMPTY_CELL, Block, Chunking
from copilot_core.progress import no_progress
from tests.core.documents.papers import KETTLE, LAMP, dishwasher_pdf, report_docx, saved
from tests.core.test_text_files import ENCODINGS

ENCRYPTION = b"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>" % (b"ab" * 32, b"cd" * 32)


def test_a_pdf_gives_headings_whole_sentences_and_table_rows(write):
    blocks = list(blocks_of(read_pages(write("a.pdf", dishwasher_pdf()), no_progress)))
    assert [(b.text, b.page) for b in blocks if b.kind == "heading"] == [
        ("Dishwasher SMV46KX01E", 1),
        ("Care", 3),
        ("Error codes", 4),
    ]
    assert Block("E:24 | The water does not Drain away. | Straighten the hose.", "table", 4) in blocks
    assert any("put them back so that the arrows" in block.text for block in blocks)
    assert [block.page for block in blocks if "Example Appliances" in block.text] == [1]


def test_a_docx_gives_its_tables_and_form_fields_but_not_what_was_deleted(write):
    document = report_docx()
    field = "<w:sdt><w:sdtContent><w:r><w:t>bestanden</w:t></w:r></w:sdtContent></w:sdt>"
    deleted = "<w:moveFrom><w:r><w:t>nicht </w:t></w:r></w:moveFrom>"
    document.element.body.insert(2, parse_xml(f"<w:p {nsdecls('w')}>{deleted}{field}</w:p>"))
    assert [(block.kind, block.text) for block in read_docx(write("a.docx", saved(document)))] == [
        ("heading", "Wartungsprotokoll Gastherme"),
        ("text", "Die Anlage wurde geprüft."),
        ("text", "bestanden"),
        ("table", "Datum | 12.10.2026\nFülldruck | 1,4 bar\nNächste Wartung | 10/2027"),
    ]


def test_a_docx_from_a_template_gives_what_a_reader_sees(write):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Boiler service record"
    document.sections[0].footer.paragraphs[0].text = "Emergencies: 0800 123"
    document.styles.add_style("Chapter", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Heading 1"]
    document.add_paragraph("Readings", style="Chapter")
    document.add_paragraph("Job\t\tDate").add_run(" (fill this in)").font.hidden = True
    inner = document.add_table(1, 1).cell(0, 0).add_table(2, 3)
    for row, texts in zip(inner.rows, [("Pressure", "", "1.4"), ("CO", "max. 30", "12")], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    note = "<w:footnote><w:p><w:r><w:t>When cold.</w:t></w:r></w:p></w:footnote>"
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert [(block.kind, block.text) for block in read_docx(write("a.docx", saved(document)))] == [
        ("text", "Boiler service record"),
        ("heading", "Readings"),
        ("text", "Job | Date"),
        ("table", "Pressure | \u2013 | 1.4\nCO | max. 30 | 12"),
        ("text", "Emergencies: 0800 123"),
        ("text", "When cold."),
    ]


def test_a_raised_character_does_not_end_a_line_of_a_pdf(write):
    page = printed([Text("It heats 20 m", 50, 50), Text("2", 109, 45, 6), Text("of floor.", 115, 50)])
    (block,) = blocks_of(read_pages(write("a.pdf", pdf([page])), no_progress))
    assert (block.kind, block.text.replace("m 2", "m2")) == ("text", "It heats 20 m2 of floor.")


def test_columns_that_are_typed_with_spaces_are_cells_but_a_list_is_not(write):
    typed = "No.     Date\n17      14\u201103\u20112025\n\n1.\tOpen the door"
    assert [block.text for block in read_text(write("a.txt", typed))] == [
        "No. | Date\n17 | 14-03-2025",
        "1. Open the door",
    ]


def test_markdown_loses_its_markup_and_keeps_what_it_has(write):
    source = "Care\n====\n\n**Clean** the [filter](x).\n\n![](a.png)\n\n"
    source += "# Steps\n\n1. Open\n2. Rinse\n\n```\n# no\n```\n"
    chunks = chunks_of(read_markdown(write("a.md", source + KETTLE)), Chunking())
    assert [(c.section, c.has_tables, c.has_images) for c in chunks] == [
        ("Care", False, True),
        ("Steps", False, False),
        ("Descaling", False, False),
        ("Faults", True, False),
    ]
    assert [chunk.text for chunk in chunks[:2]] == [
        "Care\n\nClean the filter.",
        "Steps\n\n1. Open\n2. Rinse\n\n# no",
    ]


@pytest.mark.parametrize("read", [read_markdown, read_text])
def test_a_file_saved_on_windows_reads_the_same(write, read):
    saved_on_windows = "\ufeff" + KETTLE.replace("\n", "\r\n").replace("once a", "once\xa0a")
    assert list(read(write("a", saved_on_windows))) == list(read(write("b", KETTLE)))


def test_a_form_feed_turns_the_page(write):
    assert [(b.text, b.page) for b in read_text(write("a.txt", "One\fTwo\f"))] == [("One", 1), ("Two", 2)]


WORDS = st.lists(
    st.sampled_from(["wäsche", "filter.", "E24", "a", "😀", "x" * 150]), min_size=1, max_size=150
)
BLOCKS = st.builds(
    Block, WORDS.map(" ".join), st.sampled_from(["heading", "text", "table"]), st.integers(1, 3)
)


@given(st.lists(BLOCKS, max_size=8), st.integers(100, 1000))
def test_chunks_keep_to_their_size_and_page_and_lose_nothing(blocks, size):
    chunks = chunks_of(blocks, Chunking(size, 0))
    assert all(0 < len(chunk.text) <= size for chunk in chunks)
    for page in (1, 2, 3):
        cut, whole = (
            "".join("".join(p.text.split()) for p in parts if p.page == page) for parts in (chunks, blocks)
        )
        assert cut == whole


def test_a_long_paragraph_is_cut_at_sentences_with_overlap():
    text = " ".join(f"This is sentence number {number} of the manual." for number in range(60))
    first, second, *_ = chunks_of([Block("Care", "heading"), Block(text)], Chunking())
    assert (first.text[:10], first.text[-7:], second.text[:7]) == ("Care\n\nThis", "manual.", "This is")
    assert second.text[:150] in first.text[-200:]
    assert second.in_context.startswith("Care\n")


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("E24, e24, E:24, E-24, E 24 and E024", ["e24"]),
        ("F.28 or 4C on the SMS6ZCI49E/01", ["f28", "4c", "sms6zci49e"]),
        ("E1.2 is not E12", ["e1p2", "e12"]),
        ("in 2024 I was 19th at 230V and 40 °C for a 5 min", []),
    ],
)
def test_codes(text, codes):
    assert codes_in(text) == codes


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("E25 / E26 | The pump is jammed, see E9", {"e25", "e26"}),
        ("No water | F10 to F12 | Open the tap", {"f10", "f11", "f12"}),
        ("E:61-03 flashes", {"e61p3", "e61"}),
        ("Error code: E5. Call us", {"e5"}),
        ("07 | Too hot", {"e7"}),
        ("E24 | 240", set()),
        ("If E24 appears, call us", set()),
    ],
)
def test_which_codes_a_line_explains(line, codes):
    assert explained_codes(line, f"Fault | Cause\n{line}") == codes


def nested_list(levels):
    return "".join(f"{'  ' * level}- Step {level + 1}\n" for level in range(levels))


def test_no_level_of_a_list_is_lost(write):
    levels = limits.MOST_LIST_LEVELS
    steps, after = read_markdown(write("a.md", nested_list(levels) + "\nThe end."))
    assert steps.text.split("\n") == [f"- Step {level + 1}" for level in range(levels)]
    assert after.text == "The end."


HTML_TABLE = """<table>
  <thead><tr><th>Code</th><th>Cause</th><th>Remedy</th></tr></thead>

    <tr><td rowspan="2">E24</td><td>The <b>f</b>ilter<br>is blocked</td><td><p>Clean it</p></td></tr>
    <TR><TD>T&uuml;r offen<TD>Press <Enter>
    <tr><td colspan=2>Others</td><td>Call us</td></tr>
</table>"""


@pytest.mark.parametrize("source", [HTML_TABLE, HTML_TABLE.replace("\n", ""), f"<div>\n{HTML_TABLE}\n</div>"])
def test_an_html_table_in_markdown_keeps_its_rows_and_cells(write, source):
    table, after = read_markdown(write("a.md", f"{source}\n\nPress <kbd>OK</kbd> or <Enter>."))
    assert table.kind == "table"
    assert table.text.split("\n") == [
        "Code | Cause | Remedy",
        "E24 | The filter is blocked | Clean it",
        "E24 | Tür offen | Press <Enter>",
        f"Others | {EMPTY_CELL} | Call us",
    ]
    assert after.text == "Press OK or <Enter>."


def test_html_lists_and_headings_keep_their_lines(write):
    source = "<h2>Care</h2><ul><li>Rinse &amp; dry</li><li>Descale</li></ul><style>p {}</style><!-- todo -->"
    assert [block.text for block in read_markdown(write("a.md", source))] == ["Care\nRinse & dry\nDescale"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("read", [read_text, read_markdown])
def test_a_text_as_windows_saves_it(write, read, encoding):
    path = write("a", "„Tür“ zu: 5 €\r\n\r\n60 °C".encode(encoding))
    assert [block.text for block in read(path)] == ["„Tür“ zu: 5 €", "60 °C"]


def test_each_bad_file_is_named_with_its_cause_and_the_others_go_on(described, write, tmp_path):
    causes = {
        "encrypted.pdf": (pdf([lines("Secret")], ENCRYPTION), "encrypted"),
        "encrypted.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
        "broken.pdf": (dishwasher_pdf()[:200], "damaged"),
        "broken.docx": (b"PK no archive", "damaged"),
        "scan.pdf": (pdf([PICTURE]), "OCR"),
        "long.pdf": (pdf([b""] * (limits.MOST_PAGES + 1)), "3,001 pages"),
        "huge.txt": (b"x", "larger than 200 MB"),
        "bomb.docx": (b"", "unpacks to more than 400 MB"),
        "empty.md": (b"", "empty"),
        "blank.md": (b" \n", "no text"),
        "binary.txt": (bytes(600), "not text"),
        "deep.md": (nested_list(limits.MOST_LIST_LEVELS + 1), "more than 40 levels"),
        "photo.jpg": (b"x", "kind of file"),
    }
    paths = [write(name, content) for name, (content, _) in causes.items()]
    os.truncate(tmp_path / "huge.txt", limits.MOST_FILE_BYTES + 1)
    with zipfile.ZipFile(tmp_path / "bomb.docx", "w") as archive:
        archive.writestr("word/document.xml", "x")
        archive.infolist()[0].file_size = limits.MOST_UNPACKED_BYTES + 1
    *failed, good = described.documents.add([*paths, write("half.pdf", pdf([lines(LAMP), PICTURE]))])["files"]
    for report, (name, (_, cause)) in zip(failed, causes.items(), strict=True):
        assert report["error"]["message"].startswith(f"{name}: ")
        assert cause in report["error"]["message"]
    assert "page 2" in good["warnings"][0]
    assert [document["file"] for document in described.documents.list()["documents"]] == ["half.pdf"]


def test_a_parser_that_dies_costs_only_its_file(add, monkeypatch):
    start = subprocess.Popen

    def start_and_kill_once(*arguments, **options):
        monkeypatch.setattr(subprocess, "Popen", start)
        process = start(*arguments, **options)
        process.kill()
        return process

    monkeypatch.setattr(subprocess, "Popen", start_and_kill_once)
    first, second = add({"a.txt": LAMP, "b.txt": KETTLE})
    assert "crashed" in first["error"]["message"]
    assert second["status"] == "added"


@pytest.mark.parametrize(
    ("given", "shown"),
    [("../../a.pdf", "a.pdf"), ("C:\\x\\a.pdf", "C:/x/a.pdf"), ("a\0\n.md", "a__.md"), ("..", "upload")],
)
def test_a_name_is_made_fit_to_show(given, shown):
    assert shown_name(given) == shown
