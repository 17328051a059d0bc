import io
import json
import random
from importlib.resources import files

import pytest

from copilot_core import text_files
from copilot_core.errors import InvalidFileError
from copilot_core.json_text import to_json
from copilot_core.text_files import blocks_of, decoded

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
SHORT = ["", "ü", "Tür", "5 €", "°C", "ÄÖÜ", "Straße", "µg/m³", "„Tür“ \u2013 offen…", "½ ± § ¶", "Sótão"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_texts_and_each_line_of_our_german_come_out_right(encoding):
    german = (files("copilot_core.language") / "data" / "de" / "answers.yaml").read_text("utf-8")
    lines = german.encode("cp1252", "ignore").decode("cp1252").split("\n")
    assert [text for text in (*SHORT, *lines) if decoded(text.encode(encoding)) != text] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["Привет", "日本語", "👩‍💻 ✅", "│─┼─│", "\x1b[31mred\x1b[0m"])
def test_unicode_is_taken_whatever_it_holds(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("data", [bytes(3000), random.Random(0).randbytes(3000)], ids=["zeros", "noise"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(InvalidFileError, match="not text"):
        decoded(data)


def test_blocks_end_between_characters(monkeypatch):
    monkeypatch.setattr(text_files, "MEGABYTE", 16)
    text = "Tür 🫖 5 € zu. " * 30
    assert "".join(block.decode() for block in blocks_of(io.BytesIO(text.encode()))) == text


def test_json_has_no_nan():
    assert to_json({"a": [float("nan"), float("inf"), 1.5]}) == json.dumps({"a": [None, None, 1.5]})
