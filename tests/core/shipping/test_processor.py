"""A processor without x86-64-v2. glibc can be told to hide a feature, which is what these tests do."""

import os
import platform
import subprocess
import sys
from types import SimpleNamespace

import pytest

from copilot_core.cli import processor

OLD_PROCESSOR = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-SSE4_2"}
needs_glibc = pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="needs glibc on x86-64"
)


@needs_glibc
def test_a_command_names_the_cause_and_the_cure_before_it_loads_what_would_crash(folder):
    command = [sys.executable, "-X", "importtime", "-m", "copilot_core", "--data", folder, "habits"]

    done = subprocess.run(command, env=os.environ | OLD_PROCESSOR, capture_output=True, text=True)

    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, done.stdout) == (1, "")
    assert "This processor lacks SSE4.2," in done.stderr
    assert "pip install numpy==2.3.5 faiss-cpu==1.13.2" in done.stderr
    assert "aiohttp" in imported
    assert not imported & {"numpy", "faiss"}


@pytest.mark.parametrize(
    ("missing", "numpy", "faiss", "wanted"),
    [
        ([], "2.5.5", "1.16.1", []),
        (["SSE4.2"], "2.3.5", "1.13.2", []),
        (["SSE4.2"], "2.0.2", "1.9.0.post1", []),
        (["SSE4.2"], "2.10.0rc1", "1.13.2", ["numpy==2.3.5"]),
        (["SSE4.2"], "2.3.5", "1.16.1", ["faiss-cpu==1.13.2"]),
    ],
)
def test_only_what_is_too_new_for_the_processor_is_replaced(monkeypatch, missing, numpy, faiss, wanted):
    versions = {"numpy": numpy, "faiss-cpu": faiss}
    monkeypatch.setattr(processor, "missing_features", lambda: missing)
    monkeypatch.setattr(processor, "distributions", lambda name: [SimpleNamespace(version=versions[name])])

    assert processor.replacements() == wanted
    assert bool(processor.complaint()) == bool(wanted)
