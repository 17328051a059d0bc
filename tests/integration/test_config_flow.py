"""Connecting by hand and by discovery. Every failure goes on to recover."""

from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from custom_components.home_copilot.client import PROTOCOL, SidecarClient, UnreachableError
from devtools.process import free_port
from devtools.sidecar import Sidecar
from tests.integration.harness import CONNECTED, DOMAIN, LIGHT, add_entity, flip, until


def info(lowest, highest):
    return {"instance_id": "other", "version": "9.9", "protocol_min": lowest, "protocol_max": highest}


async def start(hass, source="user", data=None):
    return await hass.config_entries.flow.async_init(DOMAIN, context={"source": source}, data=data)


async def answer(hass, form, **fields):
    return await hass.config_entries.flow.async_configure(form["flow_id"], fields)


async def announce(hass, sidecar, **changes):
    config = {"host": "127.0.0.1", "port": sidecar.port, "token": sidecar.token, **changes}
    return await start(
        hass, "hassio", HassioServiceInfo(config, "Home CoPilot", "local_home_copilot", "1234")
    )


async def test_each_failure_is_named_and_the_flow_recovers(hass, copilot, sidecar, other_server):
    error = {"error": {"code": "x", "message": "no"}}
    failures = [
        ({"url": "ftp://127.0.0.1"}, {"url": "invalid_url"}),
        ({"url": f"127.0.0.1:{free_port()}"}, {"base": "cannot_connect"}),
        ({"url": await other_server(text="Bad gateway", status=502)}, {"base": "cannot_connect"}),
        ({"token": "wrong"}, {"base": "invalid_auth"}),
        ({"token": "two\nlines"}, {"base": "invalid_auth"}),
        ({"token": "Schlüssel"}, {"base": "invalid_auth"}),
        ({"url": await other_server(text="<html>")}, {"base": "not_a_sidecar"}),
        ({"url": await other_server(data=[1, 2])}, {"base": "not_a_sidecar"}),
        ({"url": f"{sidecar.url}/elsewhere"}, {"base": "not_a_sidecar"}),
        ({"url": await other_server(data=error, status=500)}, {"base": "sidecar_failed"}),
        ({"url": await other_server(data=info(0, PROTOCOL - 1))}, {"base": "sidecar_too_old"}),
        ({"url": await other_server(data=info(PROTOCOL + 1, PROTOCOL + 2))}, {"base": "integration_too_old"}),
    ]
    form = await start(hass)
    for fields, errors in failures:
        form = await answer(hass, form, **{"url": sidecar.url, "token": sidecar.token, **fields})
        assert form["errors"] == errors, fields

    done = await answer(hass, form, url=f" 127.0.0.1:{sidecar.port}/ ", token=f" {sidecar.token}\n")

    assert done["data"] == {"url": sidecar.url, "token": sidecar.token}
    assert done["result"].unique_id == DOMAIN
    await until(lambda: hass.states.is_state(CONNECTED, "on"))
    assert (await start(hass))["reason"] == "already_configured"


async def test_addresses_as_people_type_them(hass, monkeypatch):
    completed = {
        "nas": "http://nas:8099",
        "HTTPS://nas/copilot/?x=1": "https://nas/copilot",
        "http://nas": "http://nas",
        "[::1]:81": "http://[::1]:81",
    }
    tried = []

    async def unreachable(client):
        tried.append(client.url)
        raise UnreachableError("no such host")

    monkeypatch.setattr(SidecarClient, "handshake", unreachable)
    form = await start(hass)

    for typed in completed:
        assert (await answer(hass, form, url=typed, token="x"))["errors"] == {"base": "cannot_connect"}, typed
    for typed in ("", "my nas", "nas:port", "http://me:secret@nas"):
        assert (await answer(hass, form, url=typed, token="x"))["errors"] == {"url": "invalid_url"}, typed

    assert tried == list(completed.values())


async def test_discovery_asks_only_for_a_confirmation(hass, copilot, sidecar):
    sidecar.kill()
    form = await announce(hass, sidecar)
    assert (form["step_id"], form["description_placeholders"]["addon"]) == ("hassio_confirm", "Home CoPilot")
    form = await answer(hass, form)
    assert form["errors"] == {"base": "cannot_connect"}

    await copilot.start_sidecar()
    done = await answer(hass, form)

    assert done["data"] == {"url": sidecar.url, "token": sidecar.token}
    # With the discovery's id, uninstalling the add-on would delete the entry and its exclusions.
    assert done["result"].unique_id == DOMAIN


async def test_a_reinstalled_add_on_hands_over_its_new_token(hass, copilot, sidecar):
    await copilot.set_up()
    await copilot.kill_sidecar()
    sidecar.token = "after-reinstalling"
    await copilot.start_sidecar()

    assert (await announce(hass, sidecar))["reason"] == "already_configured"
    await copilot.settle()
    await announce(hass, sidecar, port=free_port(), token="of-another-sidecar")

    assert copilot.entry.data == {"url": sidecar.url, "token": "after-reinstalling"}
    assert not hass.config_entries.flow.async_progress()


async def test_an_ignored_discovery_can_be_unignored(hass, copilot, sidecar):
    await announce(hass, sidecar)
    ignored = await start(hass, "ignore", {"unique_id": DOMAIN, "title": "Home CoPilot"})
    assert (await announce(hass, sidecar))["reason"] == "already_configured"

    await hass.config_entries.async_remove(ignored["result"].entry_id)

    assert (await announce(hass, sidecar))["step_id"] == "hassio_confirm"
    assert not copilot.sent
    assert not copilot.repairs


async def test_a_changed_token_asks_for_the_new_one_and_loses_nothing(hass, copilot, sidecar):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    await copilot.kill_sidecar()
    sidecar.token = "changed"
    await copilot.start_sidecar()
    states = flip(hass, LIGHT, 3)

    [form] = await until(hass.config_entries.flow.async_progress)
    assert (await answer(hass, form, token="wrong"))["errors"] == {"base": "invalid_auth"}
    assert (await answer(hass, form, token="changed"))["reason"] == "reauth_successful"
    await copilot.settle()

    assert copilot.stored.states(LIGHT) == states


async def test_reconfiguring_fills_the_new_sidecar(hass, copilot, tmp_path):
    add_entity(hass, LIGHT)
    await copilot.set_up()
    states = flip(hass, LIGHT, 3)
    with Sidecar(tmp_path / "new") as new:
        await hass.async_add_executor_job(new.start)
        form = await copilot.entry.start_reconfigure_flow(hass)
        assert (await answer(hass, form, url=new.url, token="wrong"))["errors"] == {"base": "invalid_auth"}
        assert (await answer(hass, form, url=new.url, token=new.token))["reason"] == "reconfigure_successful"
        await copilot.settle()

        assert new.stored.states(LIGHT) == states
        new.kill()
