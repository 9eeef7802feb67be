"""A phone that runs the app, with its state in a file so that it outlives each `maestro` process."""

import json
from dataclasses import asdict

from . import shapes
from .app import APP_ID, App
from .flows import Failed


def _inside(rect, x, y):
    return rect[0] <= x < rect[2] and rect[1] <= y < rect[3]


class Phone:
    def __init__(self, platform, file, version=(2, 8)):
        self.platform, self.file, self.version = platform, file, version
        self.shape = shapes.Android() if platform == "android" else shapes.Ios()
        self.size = (shapes.WIDTH * self.shape.scale, shapes.HEIGHT * self.shape.scale)
        state = json.loads(file.read_text()) if file.exists() else {}
        self.app = App(**state.pop("app", {}))
        self.system = {"reads": 0, "permissions": {}, "restarts": 0, "devtools": False, "stray": [], **state}

    def save(self):
        draft = self.file.with_suffix(".new")  # this process may be killed at any time
        draft.write_text(json.dumps({"app": asdict(self.app), **self.system}))
        draft.replace(self.file)

    def configure(self, head):
        self.system["devtools"] = "androidWebViewHierarchy" in head and "devtools" not in self.app.broken

    def tree(self):
        self.system["reads"] += 1
        self.app.loading = max(self.app.loading - 1, 0)
        return self.shape.tree(self.app, self.system["reads"], self.system["devtools"])

    def launch(self, app_id, stop, clear, permissions):
        if app_id != APP_ID:
            raise Failed(f"Unable to launch app {app_id}")
        self.system["permissions"] |= permissions
        old = self.app
        if stop or clear:
            self.system["restarts"] += 1
            kept = {} if clear else {name: getattr(old, name) for name in ("user", "notes", "switches")}
            self.app = App(["home" if kept.get("user") else "password"], broken=old.broken, **kept)

    def tap(self, x, y, times):
        app, x, y = self.app, x / self.shape.scale, y / self.shape.scale
        if app.keyboard and y >= shapes.KEYBOARD_TOP:
            self.system["stray"].append("tapped the keyboard")
            return self.type("q")
        if not app.dialog and _inside(shapes.BACK, x, y):
            return app.back()
        for widget, rect in shapes.in_dialog(app) if app.dialog else shapes.on_page(app):
            # On iOS only the knob of a switch takes a tap.
            knob = widget.kind == "switch" and self.platform == "ios"
            if _inside((rect[2] - 51, *rect[1:]) if knob else rect, x, y):
                return app.use(widget)
        return self.system["stray"].append("tapped nothing")

    def type(self, text):
        if self.platform == "android":
            if not text.isascii() and self.version < (2, 7):
                raise Failed(f"Unicode not supported: {text}")
            text = text.replace("\n", "").replace("\t", "")
        if "typing" in self.app.broken:
            raise Failed(f"Unable to input {text}")
        if self.app.focus:
            self.app.fields[self.app.focus] = self.app.fields.get(self.app.focus, "") + text

    def erase(self, count):
        if self.app.focus:
            self.app.fields[self.app.focus] = self.app.fields.get(self.app.focus, "")[:-count]

    def press(self, key):
        if key == "Enter" and self.app.page == "notes":
            self.app.add()
        elif key == "Tab" and self.version < (2, 12):
            self.type(" ")
        elif key == "Back":
            self.back()

    def back(self):
        if self.platform == "ios":
            self.system["stray"].append("back on iOS")
        elif self.app.keyboard:
            self.app.keyboard = False
        else:
            self.app.back()

    def hide_keyboard(self):
        if not self.app.keyboard:
            self.system["stray"].append("hid no keyboard")
        if self.platform == "android":
            self.back()
        self.app.keyboard = False

    def scroll(self, way):
        self.app.scroll(way)

    def picture(self, scale):
        from PIL import Image, ImageDraw

        picture = Image.new("RGB", [round(scale * each) for each in self.size], "white")
        scale *= self.shape.scale
        for widget, (left, top, _, bottom) in shapes.on_page(self.app) if self.app.drawn else ():
            text = shapes.shown_in(self.app, widget) or widget.label
            # Cut to the narrowest label, as a real one is clipped to its bounds.
            line = Image.new("RGB", (round(140 * scale), round(16 * scale)), "white")
            ImageDraw.Draw(line).text((0, 0), text, "black", font_size=12 * scale)
            picture.paste(line, (round((left + 16) * scale), round(((top + bottom) / 2 - 8) * scale)))
        return picture
