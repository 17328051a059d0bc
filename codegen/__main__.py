from argparse import ArgumentParser

from codegen import files, table

parser = ArgumentParser(
    "scripts/generate",
    description="Writes the HTTP reference, the cards' types and the history tool's schema.",
)
parser.add_argument("--json", action="store_true", help="print the table of operations, and write nothing")
if parser.parse_args().json:
    print(table.as_json())
else:
    for path, text in files.contents().items():
        path.write_text(text, encoding="utf-8")
