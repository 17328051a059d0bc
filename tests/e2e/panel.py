"""What a user does in the panel."""

from playwright.sync_api import expect

from devtools.browser import open_tab

# What shows that a tab has drawn its data.
CONTENT = {
    "graph": "home-copilot-brain-graph canvas",
    "suggestions": "home-copilot-suggestions .entry",
    "ask": "home-copilot-ask .examples button",
    "things": "home-copilot-things .item",
    "habits": "home-copilot-habits .entry",
    "documents": "home-copilot-documents :is(.drop, .item, .state)",
    "zones": "home-copilot-zones .item",
    "data": "home-copilot-data .item",
}


def show(page, tab):
    open_tab(page, tab)
    expect(page.locator(CONTENT[tab]).first).to_be_visible()
    return page.locator("home-copilot-panel main")


def confirm(main, label):
    main.get_by_role("dialog").get_by_role("button", name=label).click()
    expect(main.get_by_role("dialog")).to_have_count(0)


def add_files(main, **contents):
    files = [{"name": name, "mimeType": "", "buffer": content} for name, content in contents.items()]
    main.locator("input[type=file]").set_input_files(files)
