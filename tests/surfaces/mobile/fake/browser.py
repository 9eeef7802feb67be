"""Maestro's `chromium` device, on a real page: a node is its own text, one id and its bounds."""

import io

READ = """(css) => {
  const skipped = ["NOSCRIPT", "SCRIPT", "BR", "IMG", "svg", "STYLE"];
  const read = (node, x = 0, y = 0) => {
    if (skipped.includes(node.tagName)) return [];
    const box = node.getBoundingClientRect();
    if (node.tagName === "IFRAME") return read(node.contentDocument.body, x + box.x, y + box.y);
    if (node.tagName === "OPTION") {
      const place = 100000 + 20 * node.index, isOpen = node.parentElement.matches(":focus-within");
      return isOpen ? [{ b: `[100000,${place}][100100,${place + 20}]`, txt: node.text }] : [];
    }
    const c = css ? [] : [...node.children].flatMap((child) => read(child, x, y));
    const edges = [x + box.left, y + box.top, x + box.right, y + box.bottom];
    const [left, top, right, bottom] = edges.map(Math.round);
    const across = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
    const down = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
    // A box that is flat only one way makes this NaN, and so it stays.
    const share = right === left && bottom === top ? 0 : (across * down) / ((right - left) * (bottom - top));
    if (share < 0.1 && !c.length) return [];
    let txt = [...node.childNodes].filter((each) => each.nodeType === 3)
      .map((each) => each.data.replace("\\n", "").replace("\\t", "")).join("");
    if (["INPUT", "TEXTAREA"].includes(node.tagName)) txt = node.value || node.placeholder || node.ariaLabel;
    if (node.tagName === "SELECT") txt = node.selectedOptions[0]?.text;
    const rid = node.id || node.ariaLabel || node.name || node.title || node.htmlFor || node.dataset.testid;
    const b = `[${left},${top}][${right},${bottom}]`;
    return [{ b, ...(txt?.trim() && { txt }), ...(rid && { rid }), ...(c.length && { c }) }];
  };
  return [...document.querySelectorAll(css || "body")].flatMap((node) => read(node));
}"""
# Whichever dropdown is open, it is the page's first option in that position.
CHOOSE = """(index) => {
  const option = [...document.querySelectorAll("option")].find((each) => each.index === index);
  option.selected = true;
  option.parentElement.dispatchEvent(new Event("change", { bubbles: true }));
  option.parentElement.blur();
}"""
WEBDRIVER_KEYS = {"\ue010": "End", "\ue017": "Delete"}


class Browser:
    platform = "web"

    def __init__(self, page):
        self.page = page
        self.size = tuple(page.viewport_size.values())

    def save(self):
        pass

    def configure(self, head):
        pass

    def tree(self, css=""):
        self.page.wait_for_load_state()
        return self.page.evaluate(READ, css)

    def launch(self, url, stop, clear, permissions):
        self.page.goto(url)

    def tap(self, x, y, times):
        if x >= 100000:  # an option of the open dropdown
            self.page.keyboard.press("Escape")
            self.page.evaluate(CHOOSE, (y - 100000) // 20)
        else:
            for _ in range(times):  # too far apart to be a double click
                self.page.mouse.click(x, y)

    def type(self, text):
        for sign in text:
            if sign in WEBDRIVER_KEYS:
                self.press(WEBDRIVER_KEYS[sign])
            else:
                self.page.keyboard.type("??" if ord(sign) > 0xFFFF else sign)

    def erase(self, count):
        for _ in range(count):
            self.page.keyboard.press("Backspace")

    def press(self, key):
        self.page.keyboard.press(key)

    def back(self):
        self.page.go_back()

    def scroll(self, way):
        self.page.evaluate("(way) => scrollBy(0, way * innerHeight / 2)", way)

    def picture(self, scale):
        from PIL import Image

        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
