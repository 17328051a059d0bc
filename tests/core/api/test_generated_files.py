"""What `scripts/generate` writes is committed."""

from codegen import files


def test_the_generated_files_are_fresh():
    stale = [path.name for path, text in files.contents().items() if path.read_text("utf-8") != text]
    assert not stale, "Run scripts/generate."
