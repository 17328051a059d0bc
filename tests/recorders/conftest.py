"""The integration's tests, with the recorder on a real database server."""

import tempfile
from pathlib import Path

import pytest
import pytest_socket

from tests.integration.conftest import copilot, environment, forks, sidecar  # noqa: F401
from tests.recorders.servers import MariaDB, PostgreSQL


@pytest.fixture(scope="session", params=[MariaDB, PostgreSQL])
def database_server(request):
    """None stands for SQLite."""
    if request.param is None:
        yield None
        return
    pytest_socket.enable_socket()
    # Not under pytest's own folder, which another user may not enter.
    with tempfile.TemporaryDirectory() as folder, request.param(Path(folder)) as server:
        server.start()
        yield server


@pytest.fixture
def recorder_db_url(database_server, tmp_path):
    return database_server.new_database() if database_server else f"sqlite:///{tmp_path}/recorder.db"
