"""Parsing and running a flow on a device."""

import re

import yaml

from .finding import bounds, find, middle
from .scripts import evaluate

SELECTOR = {"text", "id", "index", "css", "checked", "selected", "focused", "enabled"}
SELECTOR |= {"childOf", "containsChild", "containsDescendants"}
TAP = SELECTOR | {"point", "waitToSettleTimeoutMs"}
KEYS = {
    "launchApp": {"stopApp", "clearState", "permissions"},
    "tapOn": TAP,
    "doubleTapOn": TAP,
    "longPressOn": TAP,
    "assertVisible": SELECTOR,
    "assertNotVisible": SELECTOR,
    "assertWithAI": {"assertion", "optional"},
    "swipe": {"start", "end", "direction", "duration"},
    "scrollUntilVisible": {"element", "direction", "timeout", "centerElement"},
    "waitForAnimationToEnd": {"timeout"},
}
SCALARS = {
    "inputText": str,
    "eraseText": int,
    "pressKey": str,
    "assertTrue": str,
    "openLink": str,
    "takeScreenshot": str,
}
BARE = {"back", "hideKeyboard", "scroll"}
FINGERS = {"UP": 1, "DOWN": -1, "LEFT": 0, "RIGHT": 0}


class Failed(Exception):
    pass


def parse(text):
    documents = list(yaml.load_all(text, yaml.CSafeLoader))
    if len(documents) != 2 or not isinstance(documents[0], dict):
        raise Failed("Config Section Required at flow.yaml:1:1")
    head, commands = documents
    if not {"appId", "url"} & set(head) or set(head) - {"appId", "url", "androidWebViewHierarchy"}:
        raise Failed("Config Field Required at flow.yaml:2:1")
    if not commands:
        raise Failed("Commands Section Required at flow.yaml:3:1")
    return head, [_command(each) for each in commands]


def _command(command):
    if isinstance(command, str) and command in BARE:
        return command, None
    ((name, given),) = command.items() if isinstance(command, dict) else [(command, None)]
    if name in SCALARS and type(given) is SCALARS[name]:
        return name, given
    if name not in KEYS or not isinstance(given, dict):
        raise Failed(f"Invalid Command: {name} at flow.yaml:3:1")
    for key in set(given) - KEYS[name]:
        raise Failed(f"Unknown Property: {key} at flow.yaml:-1:-1")
    return name, given


def described(selector):
    forms = {"text": '"{}"', "id": "id: {}", "css": "CSS: {}"}
    return ", ".join(form.format(selector[key]) for key, form in forms.items() if key in selector)


class Player:
    def __init__(self, device, variables):
        self.device, self.variables = device, variables

    def play(self, text):
        self.head, commands = parse(text)
        self.head = self.evaluated(self.head)
        self.device.configure(self.head)
        for name, given in commands:
            getattr(self, re.sub("[A-Z]+", lambda upper: f"_{upper[0].lower()}", name))(self.evaluated(given))
        return len(commands) + 1

    def evaluated(self, given):
        if isinstance(given, dict):
            return {key: self.evaluated(value) for key, value in given.items()}
        if isinstance(given, list):
            return list(map(self.evaluated, given))
        return evaluate(given, self.variables) if isinstance(given, str) else given

    def find(self, selector):
        asked = {"css": self.device.tree(selector["css"])} if "css" in selector else {}
        return find(self.device.tree(), selector | asked)

    def point(self, written):
        if not re.fullmatch(r"\d+,\d+|\d+%,\d+%", written):
            raise Failed(f"Invalid point: {written}")
        numbers = list(map(int, re.findall(r"\d+", written)))
        return (
            [n * size // 100 for n, size in zip(numbers, self.device.size, strict=True)]
            if "%" in written
            else numbers
        )

    def tap_on(self, selector, times=1):
        """On the middle of the match, covered or not."""
        if not SELECTOR & set(selector):
            point = self.point(selector["point"])
        elif not (node := self.find(selector)):
            kinds = (
                f"{key.title()} matching regex: {selector[key]}" for key in ("text", "id") if key in selector
            )
            raise Failed(f"Element not found: {', '.join(kinds)}")
        elif "point" in selector:
            left, top, right, bottom = bounds(node)
            across, down = map(int, re.fullmatch(r"(\d+)%,(\d+)%", selector["point"]).groups())
            point = left + (right - left) * across // 100, top + (bottom - top) * down // 100
        else:
            point = middle(node)
        self.device.tap(*point, times)

    def double_tap_on(self, selector):
        self.tap_on(selector, 2)

    def long_press_on(self, selector):
        self.tap_on(selector)

    def launch_app(self, options):
        permissions = options.get("permissions", {"all": "allow"})
        app = self.head.get("url") or self.head["appId"]
        self.device.launch(app, options.get("stopApp", True), options.get("clearState", False), permissions)

    def open_link(self, url):
        if self.device.platform == "web" and not url.startswith("http"):
            raise Failed("unknown error: net::ERR_NAME_NOT_RESOLVED")
        self.device.launch(url, True, False, {})

    def input_text(self, text):
        self.device.type(text)

    def erase_text(self, count):
        self.device.erase(count)

    def press_key(self, key):
        self.device.press(key)

    def back(self, _):
        self.device.back()

    def hide_keyboard(self, _):
        self.device.hide_keyboard()

    def scroll(self, _):
        self.device.scroll(1)

    def swipe(self, options):
        if "direction" in options:
            self.device.scroll(FINGERS[options["direction"]])
        else:
            (_, start), (_, end) = self.point(options["start"]), self.point(options["end"])
            self.device.scroll((start > end) - (start < end))

    def scroll_until_visible(self, options):
        for _ in range(15):
            if self.find(options["element"]):
                return
            self.device.scroll(-FINGERS[options.get("direction", "DOWN")])
        raise Failed(f"No visible element found: {described(options['element'])}")

    def wait_for_animation_to_end(self, _):
        pass

    def assert_visible(self, selector):
        if not self.find(selector):
            raise Failed(f"Assertion is false: {described(selector)} is visible")

    def assert_not_visible(self, selector):
        if self.find(selector):
            raise Failed(f"Assertion is false: {described(selector)} is not visible")

    def assert_true(self, value):
        if value != "true":
            raise Failed(f"Assertion is false: {value} is true")

    def assert_with_ai(self, options):
        if options.get("optional") is False:
            raise Failed("`MAESTRO_CLOUD_API_KEY` is not available. Did you export MAESTRO_CLOUD_API_KEY?")

    def take_screenshot(self, path):
        self.device.picture(1).save(f"{path}.png")
