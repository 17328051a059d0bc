"""What a process has written to disk. Linux only."""

from pathlib import Path


def bytes_written(pid: int) -> int:
    counts = dict(line.split(": ") for line in Path(f"/proc/{pid}/io").read_text().splitlines())
    return int(counts["write_bytes"])
