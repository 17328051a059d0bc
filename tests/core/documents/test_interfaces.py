import asyncio
import json
import threading

import aiohttp
import pytest
from click.testing import CliRunner

from copilot_core.cli.commands import home_copilot
from copilot_core.documents import indexing
from copilot_core.documents.store import DocumentStore
from copilot_core.server import access, uploads
from copilot_core.server.app import create_app
from tests.core.documents.papers import KETTLE, LAMP, dishwasher_pdf
from tests.core.waiting import eventually


@pytest.fixture
async def client(aiohttp_client, described):
    return await aiohttp_client(
        create_app(described.backend, "secret"), headers={"Authorization": "Bearer secret"}
    )


def form(files, **fields):
    data = aiohttp.FormData(fields)
    for name, content in files.items():
        data.add_field("file", content, filename=name)
    return data


async def call(client, route, **body):
    return await (await client.post(f"/api/v1/{route}", json=body)).json()


async def test_an_upload_keeps_names_as_names_and_survives_a_file_that_is_too_large(
    client, folder, monkeypatch
):
    monkeypatch.setattr(uploads, "MOST_FILE_BYTES", 1000)
    monkeypatch.setattr("copilot_core.documents.limits.MOST_FILE_BYTES", 1000)
    files = {"../../Küche 100%.md": KETTLE.encode(), "big.txt": bytes(3 * 2**20)}
    response = await client.post(
        "/api/v1/add_documents?user_id=alex", data=form(files, device_id="plug", area_id="")
    )
    good, big = (await response.json())["files"]
    assert [good["document"][key] for key in ("file", "added_by", "tied_to")] == [
        "Küche 100%.md",
        "alex",
        "Kettle",
    ]
    assert "larger than" in big["error"]["message"]
    assert [
        path for path in folder.parent.rglob("*") if "Küche" in path.name or "uploads" in path.parent.parts
    ] == []
    refused = await client.post("/api/v1/add_documents", data=form({"a.txt": b"x"}, device_id="Ketle"))
    assert (refused.status, (await refused.json())["error"]["code"]) == (404, "unknown_device")


async def test_an_upload_shows_its_progress_and_goes_on_when_the_caller_leaves(
    client, described, monkeypatch
):
    release, save = threading.Event(), DocumentStore.save
    monkeypatch.setattr(DocumentStore, "save", lambda *arguments: release.wait(120) and save(*arguments))
    try:
        response = await client.post(
            "/api/v1/add_documents?progress=true", data=form({"a.pdf": dishwasher_pdf()})
        )
        while (line := json.loads(await response.content.readline()))["done"] != 5:
            assert (line["type"], line["file"], line["step"]) == ("progress", "a.pdf", "reading")
        listing = await call(client, "list_documents")
        assert ([each["total"] for each in listing["indexing"]], listing["documents"]) == ([5], [])
        assert (await call(client, "list_documents", scope={"user_id": "robin"}))["indexing"] == []
        response.close()
    finally:
        release.set()
    await asyncio.to_thread(eventually, lambda: described.documents.list()["documents"])
    await asyncio.to_thread(eventually, lambda: not described.documents.list()["indexing"])
    assert (await call(client, "search_documents", text="E:25"))["results"][0]["page"] == 4


async def test_an_upload_is_called_off_when_the_server_stops(client, described, monkeypatch):
    started, release, read = threading.Event(), threading.Event(), indexing.parse_file
    monkeypatch.setattr(
        indexing, "parse_file", lambda *given: started.set() or (release.wait(120) and read(*given))
    )
    reply = asyncio.ensure_future(client.post("/api/v1/add_documents", data=form({"a.md": KETTLE.encode()})))
    try:
        await asyncio.to_thread(started.wait, 120)
        await client.app.shutdown()
    finally:
        release.set()
    assert (await (await reply).json())["error"]["code"] == "stopping"
    assert described.documents.list()["documents"] == []


def use_every_command(folder, write):
    def run(*arguments, code=0, stdin=None):
        done = CliRunner(env={"COLUMNS": "200"}).invoke(
            home_copilot, ["--data", str(folder), "docs", *map(str, arguments)], stdin, catch_exceptions=False
        )
        assert done.exit_code == code, done.output
        return done

    papers = (
        write("a.pdf", dishwasher_pdf()),
        write("scan.pdf", "x"),
        write("[b]ü.txt", f"{LAMP} Warranty until 2030-01-01."),
    )
    added = run("add", *papers, "--collection", "home", "--chunk-size", "pdf=500", code=1)
    assert ("scan.pdf: it is damaged" in added.stderr, added.stdout.count("added")) == (True, 2)
    assert "[b]ü.txt" in run("list").stdout
    assert "a.pdf, page 4" in run("search", "dishwasher", "E22").stdout
    found, empty = map(json.loads, run("search", "--json", "-", stdin="dimmer\n\n").stdout.splitlines())
    assert (found["results"][0]["file"], empty["error"]["code"]) == ("[b]ü.txt", "invalid_request")
    assert "not in the documents" in run("search", "E99").stdout
    assert "2030-01-01" in run("check", "warranty", "--now", "2026-01-01").stdout
    own = write(
        "own.yaml",
        "\ufeff- {id: 1, title: Bulb, goal: Small, query: bulb, "
        "rule: {type: number, unit: watts, at_most: 25}}",
    )
    assert json.loads(run("check", own, "--json").stdout)["met"] is False
    assert "heating-service" in run("check", "missing.yaml", code=1).stderr
    assert (
        "1.00" in run("evaluate", write("q.yaml", "- {question: E22, page: 4}"), "--chunk-size", "300").stdout
    )
    assert "'--chunk-size'" in run("evaluate", own, "--chunk-size", "5", code=2).stderr
    assert "Removed a.pdf" in run("remove", "a.pdf").stdout
    assert "--all" in run("remove", "--collection", "home", code=2).stderr
    run("remove", "--collection", "home", "--all")
    assert "no documents" in run("list").stdout


def test_the_commands(folder, write):
    use_every_command(folder, write)


async def test_the_commands_beside_a_server(client, folder, write):
    access.announce_locally(folder, str(client.make_url("")), "secret")
    await asyncio.to_thread(use_every_command, folder, write)
