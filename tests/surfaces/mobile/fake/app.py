"""A small app with state: signing in two ways, notes, settings, a long list and a web view."""

from dataclasses import dataclass, field

APP_ID = "com.example.app"
ROWS_IN_VIEW = 8
TREES = "Alder Birch Cedar Dahlia Elm Fern Ginkgo Hazel Iris Juniper Kale Larch Maple Nettle Olive Poplar"
STATIONS = [f"{name} Station" for name in f"{TREES} Quince Rowan Sorrel Thyme".split()]
TITLES = {"password": "登录", "code": "登录", "home": "Home"}


@dataclass
class Widget:
    kind: str  # text, button, field, switch or row
    label: str
    id: str = ""
    does: str = ""
    secret: bool = False


@dataclass
class App:
    stack: list = field(default_factory=lambda: ["password"])
    fields: dict = field(default_factory=dict)
    focus: str = ""
    keyboard: bool = False
    message: str = ""
    dialog: str = ""
    offset: int = 0
    station: str = ""
    loading: int = 0  # reads until the page is ready
    slowness: int = 0
    drawn: bool = False  # whether screenshots show its text
    # What is kept across restarts.
    user: str = ""
    password: str = "s3cret-Pw"
    codes_sent: list = field(default_factory=list)
    notes: list = field(default_factory=lambda: ["Buy milk", "Call Ann"])
    switches: dict = field(default_factory=dict)
    broken: list = field(default_factory=list)  # things that do nothing

    @property
    def page(self):
        return self.stack[-1]

    @property
    def title(self):
        return self.station if self.page == "station" else TITLES.get(self.page, self.page.title())

    def widgets(self):
        if self.loading:
            return [Widget("text", "Loading…")]
        shown = getattr(self, f"_{self.page}")()
        return shown + ([Widget("text", self.message)] if self.message else [])

    def _password(self):
        return [
            Widget("field", "请输入账号", "account"),
            Widget("field", "请输入密码", "secret", secret=True),
            Widget("button", "登录", "submit", "sign_in"),
            Widget("button", "验证码登录", does="swap code"),
        ]

    def _code(self):
        return [
            Widget("field", "请输入手机号", "phone"),
            Widget("field", "请输入验证码", "code"),
            Widget("button", "获取验证码", does="send_code"),
            Widget("button", "密码登录", does="swap password"),
        ]

    def _home(self):
        places = [
            Widget("row", name.title(), does=f"open {name}")
            for name in ("notes", "settings", "stations", "help")
        ]
        return [Widget("text", f"Welcome, {self.user}"), *places]

    def _notes(self):
        rows = [Widget("row", note, does=f"ask {note}") for note in self.notes]
        # At the foot of the screen, where the keyboard covers it.
        return [Widget("field", "New note", "note"), *rows, Widget("button", "Add", "foot", "add")]

    def _settings(self):
        return [Widget("switch", name, does=f"flip {name}") for name in ("Dark mode", "Sounds")]

    def _stations(self):
        return [Widget("row", name, does=f"visit {name}") for name in STATIONS[self.offset :][:ROWS_IN_VIEW]]

    def _station(self):
        return [Widget("text", f"Trains leave {self.station} every hour.")]

    def _help(self):
        return []

    def dialog_widgets(self):
        question = Widget("text", f"Delete “{self.dialog}”?")
        return [question, Widget("button", "Cancel", does="close"), Widget("button", "Delete", does="delete")]

    def use(self, widget):
        name, _, argument = widget.does.partition(" ")
        if widget.kind == "field":
            self.focus, self.keyboard = widget.id, True
        elif name and name not in self.broken:
            getattr(self, name)(*filter(None, [argument]))

    def open(self, page):
        self.stack.append(page)
        self.loading = self.slowness
        self._leave()

    def swap(self, page):
        self.stack.pop()
        self.open(page)

    def _leave(self):
        self.fields, self.focus, self.keyboard, self.message, self.offset = {}, "", False, "", 0

    def back(self):
        if self.dialog:
            self.close()
        elif len(self.stack) > 1:
            self.stack.pop()
            self._leave()

    def sign_in(self):
        if self.fields.get("secret") == self.password:
            self.user = self.fields.get("account", "")
            self.swap("home")
        else:
            self.message = "账号或密码错误"

    def send_code(self):
        if phone := self.fields.get("phone"):
            self.codes_sent.append(phone)
        self.message = f"验证码已发送至 {phone}" if phone else "手机号不能为空"

    def add(self):
        if self.fields.get("note"):
            self.notes.append(self.fields.pop("note"))

    def ask(self, note):
        self.dialog = note

    def close(self):
        self.dialog = ""

    def delete(self):
        self.notes.remove(self.dialog)
        self.close()

    def flip(self, name):
        self.switches[name] = not self.switches.get(name)

    def visit(self, station):
        self.station = station
        self.open("station")

    def scroll(self, way):
        if self.page == "stations":
            self.offset = min(max(self.offset + 5 * way, 0), len(STATIONS) - ROWS_IN_VIEW)
