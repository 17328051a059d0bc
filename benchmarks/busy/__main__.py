import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import click

from benchmarks.busy import reading, serving, stores
from benchmarks.data_folder import home_options
from benchmarks.figures import figure
from copilot_core.storage.database import DATABASE_NAME

_HOME_ASSISTANT = Path(__file__).parents[2] / ".venvs" / "ha" / "bin" / "python"
_SHARE_OF_RECORDER = 20


@click.command()
@home_options
def main(size: int, homes: Path | None) -> None:
    """Size 10 is the busy home, and needs 40 GB of disk."""
    output = subprocess.check_output([_HOME_ASSISTANT, "-m", "benchmarks.busy.recorder", str(size)])
    recorder = json.loads(output)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(stores.built(size, homes, Path(scratch)), Path(scratch, "year"))
        os.sync()  # Or the first commit would wait for the whole copy.
        with stores.open_duck(folder / "year.duckdb") as duck:
            (rows,) = duck.execute("SELECT count(*) FROM rows").fetchone()
        ours, ducks = (
            (folder / name).stat().st_size / rows for name in (f"data/{DATABASE_NAME}", "year.duckdb")
        )
        theirs = recorder["size"] / recorder["rows"]
        figure("Rows in the year", f"{rows / 1e6:,.0f} million")
        shown = f"{ours:.1f} (DuckDB {ducks:.1f}, recorder {theirs:.0f})"
        figure("Bytes a row", shown, "a twentieth of the recorder's", ours * _SHARE_OF_RECORDER <= theirs)
        reading.compare(folder, recorder["milliseconds"])
        a_day = [24 * each / 1e9 for each in (serving.written_by_duck(size, folder), recorder["written"])]
        serving.measure(size, folder, "DuckDB {:.1f}, recorder {:.1f}".format(*a_day))


if __name__ == "__main__":
    main()
