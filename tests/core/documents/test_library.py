import pytest

from copilot_core.copilot import CopilotError, Scope
from copilot_core.documents.files import GivenFile
from copilot_core.documents.store import DocumentStore
from copilot_core.home.privacy import digest
from tests.core import sample_home
from tests.core.documents.papers import KETTLE, LAMP

LOCAL = {"embedding": {"provider": "local"}}


def files(copilot, **options):
    return [document["file"] for document in copilot.documents.list(**options)["documents"]]


def texts(copilot, question, **options):
    return [result["text"] for result in copilot.documents.search(question, **options)["results"]]


def test_only_what_changed_is_embedded_and_duplicates_are_stored_once(described, add, sql):
    described.set_settings(LOCAL)
    first, copy = add({"kettle.md": KETTLE, "copy.md": KETTLE}, user_id="alex")
    assert [(r["status"], r["embedded"]) for r in (first, copy)] == [("added", 2), ("added", 0)]
    assert sql("SELECT count(*) FROM document_texts") == [(2,)]
    assert add({"kettle.md": KETTLE})[0]["status"] == "unchanged"
    described.documents.remove("copy.md")
    (second,) = add({"kettle.md": KETTLE.replace("citric acid", "vinegar")}, user_id="robin")
    assert (second["status"], second["embedded"]) == ("updated", 1)
    assert [(r["document"]["version"], r["document"]["added_by"]) for r in (first, second)] == [
        (1, "alex"),
        (2, "robin"),
    ]
    assert second["document"]["document_id"] == first["document"]["document_id"]
    assert not any("citric" in text for text in texts(described, "citric acid"))
    assert sql("SELECT count(*) FROM document_vectors") == [(2,)]


def test_what_was_added_without_a_model_is_embedded_when_there_is_one(described, add):
    add({"lamp.txt": LAMP})
    assert texts(described, "лампочка") == []
    described.set_settings(LOCAL)
    assert texts(described, "лампочка") == [LAMP]


def test_a_failure_while_writing_leaves_the_old_version_whole(described, add, monkeypatch):
    add({"a.md": KETTLE})
    before = described.documents.search("citric acid")
    monkeypatch.setattr(DocumentStore, "save_vectors", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        add({"a.md": LAMP})
    assert described.documents.search("citric acid") == before
    assert (before["results"][0]["version"], texts(described, "dimmer")) == (1, [])
    assert described.documents.list()["indexing"] == []


def test_collections_do_not_bear_on_each_other_and_can_be_dropped(described, add, sql):
    add({"a.md": KETTLE}, collection="kitchen")
    alone = described.documents.search("rinse the wet base", collection="kitchen")
    add({"a.md": KETTLE + "\nRinse it.", "b.txt": LAMP}, collection="other")
    assert described.documents.search("rinse the wet base", collection="kitchen") == alone
    with pytest.raises(CopilotError, match="Give an id"):
        described.documents.remove("a.md")
    with pytest.raises(CopilotError, match="whole_collection"):
        described.documents.remove(collection="other")
    assert len(described.documents.remove(collection="other", whole_collection=True)["removed"]) == 2
    assert described.documents.search("rinse the wet base") == alone
    assert sql("SELECT count(*) FROM document_texts") == [(2,)]
    with pytest.raises(CopilotError, match="Nearest: kitchen"):
        described.documents.search("x", collection="other")


def test_chunk_sizes_are_set_by_type_and_kept_for_later_versions(add):
    long = " ".join([LAMP] * 9)
    reports = add({"a.md": long, "a.txt": long}, chunk_size="text=200", chunk_overlap={"text": 0})
    assert [(r["document"]["chunk_size"], r["document"]["chunks"]) for r in reports] == [(1000, 1), (200, 5)]
    assert add({"a.txt": long + " More."})[0]["document"]["chunk_size"] == 200
    for options, field in (
        ({"chunk_size": "word=300"}, "chunk_size"),
        ({"chunk_overlap": 900}, "chunk_overlap"),
    ):
        with pytest.raises(CopilotError, match=field):
            add({"a.md": long}, **options)


def test_namesakes_in_folders_or_of_other_devices_do_not_replace_each_other(described, add, tmp_path):
    for name, text in {
        "a/manual.md": KETTLE,
        "b/manual.md": LAMP,
        ".git/x.md": LAMP,
        "~$x.docx": "x",
    }.items():
        (path := tmp_path / "papers" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    assert len(described.documents.add([tmp_path / "papers"], collection="folder")["files"]) == 2
    assert files(described) == ["a/manual.md", "b/manual.md"]
    both = described.documents.add([tmp_path / "papers" / "a", tmp_path / "papers" / "b"])["files"]
    assert [(each["status"], len(each["warnings"])) for each in both] == [("added", 0), ("added", 1)]
    assert add({"manual.md": KETTLE}, device_id="Kettle")[0]["status"] == "updated"
    assert add({"manual.md": "Other"}, device_id="Desk lamp")[0]["status"] == "added"
    assert files(described, collection="default") == ["manual.md"] * 3


@pytest.mark.parametrize("device_id", [None, "Kettle"])
def test_only_the_same_source_or_a_wish_replaces_a_document(described, write, device_id):
    def send(text, origin=None, **options):
        source = GivenFile("manual.md", write("upload", text), origin)
        return described.documents.add([source], device_id=device_id, **options)["files"][0]

    assert send("Oven one", "file:///oven/manual.md")["status"] == "added"
    assert send("Oven two", replace=True)["status"] == "updated"
    assert send("Dryer one", "file:///dryer/manual.md")["status"] == "added"
    assert send("Fridge one")["status"] == "added"
    assert send("Fridge one")["status"] == "unchanged"
    assert send("Oven three", "file:///oven/manual.md")["document"]["version"] == 3
    assert "several documents" in send("Dryer two", replace=True)["error"]["message"]
    assert set(texts(described, "oven dryer fridge")) == {"Oven three", "Dryer one", "Fridge one"}


def test_a_loose_document_is_for_its_uploader_and_admins_until_it_is_shared(described, add):
    satellite = Scope(entity_ids=frozenset([sample_home.LIGHT]))
    scopes = {"admin": Scope(admin=True), "alex": Scope("alex"), "robin": Scope("robin"), "voice": satellite}

    def readers():
        said = {
            who: [
                described.ask("What is the master code of the alarm?", scope=scope),
                described.documents.search("master code", scope=scope),
                described.documents.list(scope=scope),
                described.panel.graph(scope=scope),
            ]
            for who, scope in scopes.items()
        }
        return {who for who, replies in said.items() if "K7Q9" in str(replies) or "notes.md" in str(replies)}

    note = {"notes.md": "The master code of the alarm is K7Q9."}
    add(note, user_id="alex")
    assert readers() == {"admin", "alex"}
    with pytest.raises(CopilotError, match="shared: expected true or false, not null"):
        described.documents.share("notes.md", shared=None)
    assert readers() == {"admin", "alex"}
    described.documents.share("notes.md")
    assert readers() == set(scopes)
    add({"notes.md": f"{note['notes.md']} Keep it safe."}, user_id="alex")
    assert readers() == set(scopes)
    add(note, user_id="alex", device_id=sample_home.LIGHT, shared=False)
    assert readers() == {"admin", "alex"}


@pytest.fixture
def tied(described, add):
    add({"kettle.md": KETTLE}, device_id=sample_home.KETTLE, user_id="alex")
    add({"lamp.txt": LAMP}, device_id=sample_home.DESK)
    add({"blind.txt": "Oil the zylquax yearly."}, area_id="Bedroom")
    return described


def test_ties_are_edges_follow_renames_and_decide_who_sees_a_document(tied, sql):
    edges = (
        "SELECT a.name, b.type, b.id FROM edges JOIN nodes a ON a.key = source JOIN nodes b ON b.key = target"
    )
    tied.set_home(sample_home.edited(sample_home.DESK, new_id="light.study"))
    assert sorted(sql(f"{edges} WHERE edges.type = 'documents'")) == [
        ("blind.txt", "area", "bedroom"),
        ("kettle.md", "device", "plug"),
        ("lamp.txt", "entity", "light.study"),
    ]
    assert texts(tied, "E24", area_id="office") == texts(tied, "E24", device_id="light.study") == [LAMP]
    assert "base is wet" in texts(tied, "What is E24 on the kettle?")[0]
    assert texts(tied, "What is E24 on the desk lamp?")[0] == LAMP

    guest = Scope(user_id="robin", entity_ids=frozenset({sample_home.KETTLE}))
    (seen,) = tied.documents.list(scope=guest)["documents"]
    assert (seen["file"], seen["tied_to"], seen["added_by"]) == ("kettle.md", "Kettle", None)
    assert texts(tied, "dimmer zylquax", scope=guest) == []
    with pytest.raises(CopilotError, match="Unknown device"):
        texts(tied, "E24", device_id="Desk lamp", scope=guest)

    tied.set_home(
        sample_home.without(sample_home.DESK, sample_home.KETTLE, excluded=[digest(sample_home.KETTLE)])
    )
    assert files(tied) == ["blind.txt", "lamp.txt"]
    assert files(tied, scope=guest) == []


def test_forgetting_erases_the_documents_and_their_bytes(tied, add, folder):
    def is_on_disk(word):
        return any(word.encode() in path.read_bytes() for path in folder.glob("home-copilot.db*"))

    add({"lease.txt": "The wombatrent is due monthly."})
    tied.forget(device_ids=["plug"], keep_learning=True)
    assert is_on_disk("citric")
    tied.forget(entity_ids=[sample_home.ALEX])
    assert {document["added_by"] for document in tied.documents.list()["documents"]} == {None}
    tied.forget(device_ids=["plug"], area_ids=["bedroom"])
    assert files(tied) == ["lamp.txt", "lease.txt"]
    assert [is_on_disk(word) for word in ("citric", "zylquax", "kettle.md", "wombatrent")] == [
        False,
        False,
        False,
        True,
    ]
    tied.forget(everything=True)
    assert (files(tied), is_on_disk("wombatrent"), is_on_disk("dimmer")) == ([], False, False)


def test_an_upload_that_is_under_way_does_not_bring_back_what_is_forgotten(described, add):
    (report,) = add(
        {"a.md": KETTLE}, device_id="plug", on_event=lambda _: described.forget(device_ids=["plug"])
    )
    assert "forgotten" in report["error"]["message"]
    assert files(described) == []


def test_the_section_on_a_code_wins_over_many_mentions_of_it(described, add):
    mentions = "".join(f"## Step {n}\n\nThis may show E24.\n\nE24 {n}\n\n" for n in range(60))
    add({"a.md": f"{mentions}## 9.1 Drain fault (E24)\n\nThe hose is bent."})
    assert texts(described, "What does E24 mean?")[0].endswith("The hose is bent.")
