import shutil

import pytest

from copilot_core.copilot import Copilot
from tests.core.suggestions import flat as the_flat


@pytest.fixture(scope="session")
def flat_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flat")
    with Copilot(folder) as copilot:
        copilot.set_home(the_flat.DESCRIPTION)
        copilot.add_events(the_flat.history())
        copilot.learn()
    return folder


@pytest.fixture
def flat(flat_folder, folder):
    shutil.copytree(flat_folder, folder)
    with Copilot(folder) as copilot:
        yield copilot
