"""Maestro's `chromium` device, on a real page: a node is its own text, one id and its bounds."""

import io

READ = """(css) => {
  const skipped = ["NOSCRIPT", "SCRIPT", "BR", "IMG", "svg", "STYLE"];
  const read = (node) => {
    if (skipped.includes(node.tagName)) return [];
    const c = [...node.children].flatMap(read), box = node.getBoundingClientRect();
    const open = node.tagName === "OPTION" && node.parentElement === document.activeElement;
    if (open) return [{ b: `[-9,${-9 - 2 * node.index}][-9,${-9 - 2 * node.index}]`, txt: node.text }];
    if (!box.width || !box.height) return c;
    if (!c.length && (box.bottom <= 0 || box.top >= innerHeight)) return [];
    const txt = ["INPUT", "TEXTAREA"].includes(node.tagName)
      ? node.value || node.placeholder || node.ariaLabel
      : [...node.childNodes].filter((each) => each.nodeType === 3)
          .map((each) => each.data.replace("\\n", "").replace("\\t", "")).join("");
    const rid = node.id || node.ariaLabel || node.name || node.title || node.htmlFor || node.dataset.testid;
    const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map(Math.round);
    const b = `[${left},${top}][${right},${bottom}]`;
    return [{ b, ...(txt?.trim() && { txt }), ...(rid && { rid }), ...(c.length && { c }) }];
  };
  return [...document.querySelectorAll(css)].flatMap(read);
}"""


class Browser:
    platform = "web"

    def __init__(self, page):
        self.page = page
        self.size = tuple(page.viewport_size.values())

    def save(self):
        pass

    def configure(self, head):
        pass

    def tree(self, css="body"):
        self.page.wait_for_load_state()
        return self.page.evaluate(READ, css)

    def query(self, css):
        return next(iter(self.tree(css)), None)

    def launch(self, url, stop, clear, permissions):
        self.page.goto(url)

    def tap(self, x, y, times):
        if y < 0:  # an option of the open dropdown
            self.page.keyboard.press("Escape")
            self.page.locator(":focus").select_option(index=(-9 - y) // 2)
        else:
            self.page.mouse.click(x, y, click_count=times)

    def type(self, text):
        self.page.keyboard.type(text)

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
