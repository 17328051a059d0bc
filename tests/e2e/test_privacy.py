"""Sharing, forgetting and excluding, as an admin does them in the browser."""

from playwright.sync_api import expect

from devtools.browser import send
from tests.e2e.panel import add_files, confirm, show


def test_a_note_is_private_until_shared_and_no_namesake_or_checklist_is_lost(page, open_page, member_token):
    member = open_page(member_token)

    def shared():
        documents = send(member, "home_copilot/list_documents")["documents"]
        return [each["version"] for each in documents if each["file"] == "note.txt"]

    main = show(page, "documents")
    notes = main.locator(".item", has_text="note.txt")
    add_files(main, **{"note.txt": b"The master code is 4711."})
    confirm(main, "Add")
    expect(notes).to_contain_text("Private")
    assert shared() == []
    main.get_by_role("combobox", name="Checklist").select_option(label="Your own (YAML)")
    main.get_by_role("textbox", name="The checklist as YAML").fill("title: Half done")

    add_files(main, **{"note.txt": b"The bins go out on Monday."})
    main.get_by_label("Replace the document of the same name").check()
    main.get_by_label("Share with everyone").check()
    confirm(main, "Add")
    expect(notes).not_to_contain_text("Private")
    assert shared() == [2]

    add_files(main, **{"note.txt": b"The spare key is with the neighbours."})
    confirm(main, "Add")
    expect(notes).to_have_count(2)
    assert shared() == [2]
    main.get_by_role("button", name="Share note.txt with everyone").click()
    expect(notes.filter(has_text="Private")).to_have_count(0)
    assert sorted(shared()) == [1, 2]
    expect(main.get_by_role("textbox", name="The checklist as YAML")).to_have_value("title: Half done")

    for left in (1, 0):
        main.get_by_role("button", name="Remove note.txt").first.click()
        confirm(main, "Remove")
        expect(notes).to_have_count(left)


def test_what_was_forgotten_for_good_can_be_let_in_again(demo, page):
    demo.ha.api("states/switch.aquarium", {"state": "on", "attributes": {"friendly_name": "Aquarium"}})
    main = show(page, "data")
    main.get_by_role("button", name="Entities").click()
    main.get_by_role("searchbox").fill("aquarium")
    main.get_by_role("button", name="Forget Aquarium").click()
    main.get_by_label("keep it out from now on").check()
    confirm(main, "Forget")
    expect(main.get_by_role("button", name="Forget Aquarium")).to_have_count(0)

    kept_out = main.get_by_role("region", name="Kept out")
    kept_out.locator(".item", has_text="Aquarium").get_by_role("button", name="Let in again").click()

    expect(main.get_by_role("button", name="Forget Aquarium")).to_be_visible()
    assert demo.ha.ask("home_copilot.ask", question="Is the aquarium on?")["answer"].startswith("Yes")
