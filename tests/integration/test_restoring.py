"""A sidecar that comes back from a backup, or on another machine."""

import platform
import shutil

import pytest
from homeassistant.helpers import entity_registry as er

from tests.integration.harness import LIGHT, MOTION, add_entity, exclusion_label, flip, until


async def test_an_older_sidecar_is_brought_up_to_date(hass, copilot, sidecar, tmp_path):
    add_entity(hass, LIGHT)
    add_entity(hass, MOTION)
    await copilot.set_up()
    states = flip(hass, LIGHT, 3)
    await copilot.settle()
    assert MOTION in await copilot.found("hall motion")
    await hass.async_add_executor_job(sidecar.stop)
    backup = shutil.copytree(sidecar.data, tmp_path / "backup")

    states += flip(hass, LIGHT, 2)
    await copilot.start_sidecar()
    states += flip(hass, LIGHT, 4)
    porch = add_entity(hass, "light.porch").entity_id
    porch_states = flip(hass, porch, 2)
    er.async_get(hass).async_update_entity(MOTION, labels=exclusion_label(hass))
    await copilot.settle()
    assert copilot.stored.states(LIGHT) == states

    await copilot.kill_sidecar()
    shutil.rmtree(sidecar.data)
    shutil.copytree(backup, sidecar.data)
    assert copilot.stored.states(LIGHT) == states[:3]
    states += flip(hass, LIGHT, 1)
    await copilot.start_sidecar()
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states
    assert copilot.stored.states(porch) == porch_states
    assert len(copilot.stored.coverage()) == 1
    assert MOTION not in await copilot.found("hall motion")


@pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="needs glibc on x86-64"
)
async def test_too_old_a_processor_is_one_repair_and_no_crash(hass, copilot, sidecar, monkeypatch):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    await copilot.kill_sidecar()
    with monkeypatch.context() as patch:
        patch.setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-SSE4_2")
        await copilot.start_sidecar()
    states = flip(hass, LIGHT, 3)

    await until(lambda: copilot.repairs)

    assert list(copilot.repairs) == ["processor_too_old"]
    assert "lacks SSE4.2" in copilot.repairs["processor_too_old"].translation_placeholders["message"]
    assert sidecar.is_running
    await hass.async_add_executor_job(sidecar.stop)
    await copilot.start_sidecar()
    await copilot.settle()
    assert not copilot.repairs
    assert copilot.stored.states(LIGHT) == states
