from copilot_core.home.private_states import is_private_in_a_file, looks_private
from tests.private_cases import HARMLESS, PRIVATE


def test_the_sidecar_judges_as_the_integration_does():
    assert [
        case for case in PRIVATE + HARMLESS if is_private_in_a_file(*case) or looks_private(case[1])
    ] == PRIVATE
