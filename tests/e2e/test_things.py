"""Seeing and correcting things in the panel."""

from playwright.sync_api import expect

from tests.e2e.panel import confirm, show


def test_a_question_is_answered_a_source_is_corrected_and_both_are_undone(demo, page):
    (plug,) = demo.sidecar.api("list_things", {"unsure": True})["things"]
    main = show(page, "things")
    question = main.get_by_role("group", name="Is this a washing machine?").filter(visible=True)
    try:
        question.get_by_role("button", name="Yes").click()
        expect(question).to_have_count(0)
        main.locator(f"a.item[href$='/{plug['id']}']").click()
        main.get_by_role("button", name="30 days").click()
        expect(main.get_by_role("table", name="Runs")).to_contain_text("kWh")
        expect(main.locator("home-copilot-thing-curve rect.on").first).to_be_attached()

        main.get_by_role("button", name="Change source: Energy meter").click()
        main.get_by_role("checkbox", checked=True).click()
        main.get_by_role("checkbox", name="sensor.freezer_energy").check()
        confirm(main, "Save")
        expect(main.locator(".aspect", has_text="Energy meter")).to_contain_text("Chosen by an administrator")

        main.get_by_role("button", name="Undo corrections").click()
        confirm(main, "Undo")
        expect(question).to_be_visible()
    finally:
        demo.sidecar.api("set_thing", {"thing_id": plug["id"], "reset": True})
