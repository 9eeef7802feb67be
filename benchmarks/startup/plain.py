"""What a literal `surefoot verify` does, as a plain Playwright script: BROWSER URL BUTTON."""

import sys

from playwright.sync_api import expect, sync_playwright

if __name__ == "__main__":
    executable, url, button = sys.argv[1:]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(url)
        page.get_by_role("button", name=button).click()
        expect(page.locator("#tally")).to_have_text("1")
        page.screenshot(path="final.png")
