import shutil

import pytest

from tests.core.faults.running import Sidecar


@pytest.fixture
def sidecar(full_folder, folder):
    """Not started yet. Its folder holds a home with something in every table."""
    shutil.copytree(full_folder, folder)
    sidecar = Sidecar(folder)
    yield sidecar
    sidecar.kill()
