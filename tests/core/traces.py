from datetime import date, timedelta

from copilot_core.services.housekeeping import erase_excluded


def traces(folder, *words):
    """Those of the words, in lower case, that some byte of the folder still holds."""
    content = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()
    return [word for word in words if word.encode() in content]


def pass_days(copilot, count, step=1):
    """Have what is excluded counted, and erased when it is due."""
    for day in range(count):
        erase_excluded(copilot.backend.services, date(2026, 5, 1) + timedelta(day * step))
