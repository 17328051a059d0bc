"""Writes simple PDF files, for the benchmark and the tests."""

from binascii import hexlify
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Text(NamedTuple):
    text: str
    left: float
    top: float
    size: float = 10


# A page's content that draws a picture of one pixel.
PICTURE = b"q 200 0 0 200 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q\n"


def printed(texts: Iterable[Text]) -> bytes:
    form = b"BT /F %g Tf %g %g Td <%s> Tj ET\n"
    return b"".join(
        form % (t.size, t.left, 800 - t.top, hexlify(t.text.encode("cp1252", "replace"))) for t in texts
    )


def lines(*texts: str) -> bytes:
    return printed(Text(text, 50, 50 + 12 * number) for number, text in enumerate(texts) if text)


def pdf(pages: Sequence[bytes], trailer: bytes = b"") -> bytes:
    kids = b" ".join(b"%d 0 R" % (4 + 2 * number) for number in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>>>"
        % (len(pages), kids),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for content in pages:
        objects.append(b"<</Type/Page/Parent 2 0 R/Contents %d 0 R>>" % (len(objects) + 2))
        objects.append(b"<</Length %d>>\nstream\n%s\nendstream" % (len(content), content))
    file, places = bytearray(b"%PDF-1.4\n"), []
    for number, body in enumerate(objects, 1):
        places.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, b"".join(places))
    end = b"trailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF\n" % (size, trailer, len(file))
    return bytes(file) + table + end
