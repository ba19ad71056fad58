from playwright.sync_api import expect

from tests.browser.driver import settle


def test_contexts_and_a_pasted_sentence(show, page):
    show("contexts", provision="CHARTER/47")
    expect(page.locator(".m-snippet mark").first).to_contain_text("47")
    second = page.locator(".st-key-contexts a").nth(1)
    name = second.text_content()
    second.click()
    expect(page.get_by_text(f"Context: {name}")).to_be_visible()
    settle(page)
    box = page.get_by_placeholder("Paste a sentence with a reference")
    box.fill("A consumer may resist an unfair term under Article 47 of the Charter.")
    box.press("Enter")
    expect(page.get_by_text("the nearest in sense first")).to_be_visible()
    page.locator(".st-key-same-sense a").first.click()
    expect(page.locator("[data-focus]")).to_be_visible()
