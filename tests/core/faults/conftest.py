import shutil

import pytest

from tests.core.faults import full_home
from tests.core.faults.running import Sidecar


@pytest.fixture(scope="session")
def full_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("full") / "data"
    full_home.fill(folder)
    return folder


@pytest.fixture
def sidecar(full_folder, folder):
    """Not started yet. Its folder holds a home with something in every table."""
    shutil.copytree(full_folder, folder)
    sidecar = Sidecar(folder)
    yield sidecar
    sidecar.kill()
