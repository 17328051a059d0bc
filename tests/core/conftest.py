import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from copilot_core.copilot import Copilot
from tests.core import sample_home
from tests.core.faults import full_home
from tests.core.stored import rows_of

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _plain_environment():
    """Tests that want the model ask for it in the settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("HOME_COPILOT_", "SUPERVISOR_"))]:
            patch.delenv(name)
        patch.setenv("HOME_COPILOT_EMBEDDING", "none")
        yield


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def empty(folder):
    with Copilot(folder) as copilot:
        yield copilot


@pytest.fixture
def described(empty):
    """The sample home, with no history."""
    empty.set_home(sample_home.description())
    return empty


@pytest.fixture(scope="session")
def learned_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learned")
    with Copilot(folder) as copilot:
        copilot.set_home(sample_home.description())
        copilot.add_events(sample_home.history())
        copilot.learn()
    return folder


@pytest.fixture
def learned(learned_folder, folder):
    """The sample home, with its history and habits."""
    shutil.copytree(learned_folder, folder)
    with Copilot(folder) as copilot:
        yield copilot


@pytest.fixture(scope="session")
def full_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("full") / "data"
    full_home.fill(folder)
    return folder


@pytest.fixture
def sql(folder):
    def read(query, *parameters):
        with closing(sqlite3.connect(folder / "home-copilot.db")) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    return read


@pytest.fixture
def stored(folder):
    """An entity's rows, as (seconds, state)."""
    return partial(rows_of, folder)


@pytest.fixture
def processes(monkeypatch):
    """Those that are started during the test, in order."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
