"""The app's screen as Android and iOS describe it. It is laid out in points, of 3 pixels on Android."""

WIDTH, HEIGHT, KEYBOARD_TOP, BAR_BOTTOM = 360, 800, 520, 110
SCREEN = (0, 0, WIDTH, HEIGHT)
BACK = (8, 60, 56, 104)
DIALOG = (40, 300, 320, 500)
PACKAGE = "com.example.app:id/"


def placed(widgets, top=BAR_BOTTOM + 10, left=16, pitch=56):
    for at, widget in enumerate(widgets):
        y = 720 if widget.id == "foot" else top + at * pitch
        yield widget, (left, y, WIDTH - left, y + (22 if widget.kind == "text" else 48))


def on_page(app):
    return list(placed(app.widgets(), pitch=84 if app.page == "stations" else 56))


def in_dialog(app):
    return list(placed(app.dialog_widgets(), top=320, left=56))


def shown_in(app, widget):
    value = app.fields.get(widget.id, "")
    return "•" * len(value) if widget.secret else value


class Shape:
    scale = 1

    def node(self, rect, *children, **keys):
        bounds = "[{},{}][{},{}]".format(*(self.scale * each for each in rect))
        return {key: value for key, value in {"b": bounds, **keys, "c": list(children)}.items() if value}


class Android(Shape):
    scale = 3

    def view(self, kind, rect, *children, **keys):
        return self.node(rect, *children, cls=kind if "." in kind else f"android.widget.{kind}", **keys)

    def tree(self, app, reads, devtools):
        clock = self.view(
            "TextView", (8, 4, 48, 20), txt=f"8:{reads % 60:02}", rid="com.android.systemui:id/clock"
        )
        windows = [self.view("FrameLayout", (0, 0, WIDTH, 24), clock), self.page(app, devtools)]
        if app.dialog:
            windows.append(
                self.view("FrameLayout", DIALOG, *(self.widget(app, *each) for each in in_dialog(app)))
            )
        if app.keyboard:
            gboard = "com.google.android.inputmethod.latin:id/key_pos_"
            keys = [
                self.view(
                    "FrameLayout",
                    (36 * at, KEYBOARD_TOP, 36 * at + 36, HEIGHT),
                    a11y=key,
                    rid=gboard + key,
                    clickable=True,
                )
                for at, key in enumerate("qwertyuiop")
            ]
            windows.append(self.view("FrameLayout", (0, 24, WIDTH, HEIGHT), *keys))
        # The order of windows changes from read to read.
        return [{"enabled": False, "c": windows[:: 1 if reads % 2 else -1]}]

    def page(self, app, devtools):
        up = [self.view("ImageButton", BACK, a11y="Navigate up", clickable=True)] if app.stack[1:] else []
        title = self.view("TextView", (72, 66, 240, 96), txt=app.title)
        bar = self.view(
            "android.view.ViewGroup", (0, 24, WIDTH, BAR_BOTTOM), *up, title, rid=PACKAGE + "toolbar"
        )
        body = (0, BAR_BOTTOM, WIDTH, HEIGHT)
        parts = [self.widget(app, *each) for each in on_page(app) if each[0].kind != "row"]
        if rows := [self.widget(app, *each) for each in on_page(app) if each[0].kind == "row"]:
            parts.append(
                self.view(
                    "androidx.recyclerview.widget.RecyclerView", body, *rows, scroll=app.page == "stations"
                )
            )
        if app.page == "help":
            inside = [self.view("TextView", (16, 120, 344, 150), txt="Frequently asked questions")] * devtools
            parts.append(self.view("android.webkit.WebView", body, *inside))
        return self.view("FrameLayout", SCREEN, bar, *parts)

    def widget(self, app, widget, rect):
        rid = widget.id and PACKAGE + widget.id
        left, top, right, bottom = rect
        label = self.view("TextView", (left + 8, top + 12, left + 160, bottom - 12), txt=widget.label)
        if widget.kind == "text":
            return self.view("TextView", rect, txt=widget.label)
        if widget.kind == "field":
            text, focused = shown_in(app, widget) or widget.label, app.focus == widget.id
            return self.view(
                "EditText", rect, txt=text, hint=widget.label, rid=rid, clickable=True, focused=focused
            )
        if widget.kind == "switch":
            knob = (right - 52, top + 8, right, bottom - 8)
            switch = self.view(
                "Switch", knob, rid=PACKAGE + "switch_widget", checked=app.switches.get(widget.label)
            )
            return self.view("LinearLayout", rect, label, switch, clickable=True)
        return self.view("LinearLayout", rect, label, rid=rid, clickable=True)


class Ios(Shape):
    def tree(self, app, reads, devtools):
        back = [self.node(BACK, a11y="Home")] if app.stack[1:] else []
        bar = self.node(
            (0, 56, WIDTH, BAR_BOTTOM), *back, self.node((120, 70, 240, 92), a11y=app.title), rid=app.title
        )
        parts = [self.widget(app, *each) for each in on_page(app)]
        pages = "3 pages" if app.page == "stations" else "1 page"
        if app.page != "help":
            parts.append(
                self.node(
                    (330, BAR_BOTTOM, 360, 780), a11y=f"Vertical scroll bar, {pages}", txt="0%", val="0%"
                )
            )
        layers = [self.node(SCREEN, bar, self.node(SCREEN, *parts))]
        if app.dialog:
            layers.append(
                self.node(SCREEN, self.node(DIALOG, *(self.widget(app, *each) for each in in_dialog(app))))
            )
        windows = [self.node(SCREEN, *layers)]
        if app.keyboard:
            keys = [
                self.node((36 * at, 560, 36 * at + 36, 610), a11y=key) for at, key in enumerate("qwertyuiop")
            ]
            windows.append(self.node(SCREEN, self.node((0, KEYBOARD_TOP, WIDTH, HEIGHT), *keys)))
        clock = self.node((51, 22, 97, 42), a11y=f"8:{reads % 60:02}")
        return [self.node(SCREEN, *windows, a11y="Example"), self.node((0, 0, WIDTH, 54), clock)]

    def widget(self, app, widget, rect):
        left, top, right, bottom = rect
        if widget.kind == "field":
            text = shown_in(app, widget) or widget.label
            return self.node(rect, txt=text, val=text, hint=widget.label, rid=widget.id)
        if widget.kind == "switch":
            on = bool(app.switches.get(widget.label))
            state = {"txt": str(int(on)), "val": str(int(on)), "checked": on}
            return self.node(
                rect, self.node((right - 51, top + 8, right, bottom - 8), **state), a11y=widget.label, **state
            )
        if widget.kind == "row":
            return self.node(
                rect, self.node((left + 16, top + 14, left + 160, bottom - 14), a11y=widget.label)
            )
        return self.node(rect, a11y=widget.label, rid=widget.id)
