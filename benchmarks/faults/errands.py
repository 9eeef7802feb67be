"""One errand on each surface: fill in a field and send it. Each app keeps its own count of what was sent."""

import shlex
import time
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from tests.support.command import wait_until
from tests.support.desktop import SYSTEM_PYTHON, XDesktop
from tests.support.pages import PageServer
from tests.surfaces.mobile.fake.bench import Bench

PAGE = """<title>Orders</title><label>Name <input id=who></label>
<button onclick="send()">Send order</button><p id=news role=status></p>
<script>
async function send() { news.textContent = await (await fetch("/order", { method: "POST" })).text() }
</script>"""


class Errand:
    steps = ('Type "Ada" into Name', 'Click "Send order"')
    criterion = '"Order received" is shown'

    def __init__(self, closers: ExitStack) -> None:
        self.closers = closers
        self.env: dict[str, str] = {}

    def prepare(self, folder: Path) -> dict[str, object]:
        """Start afresh, and give the flags that name the app. The folder is the app's own."""
        raise NotImplementedError

    @property
    def sent(self) -> int:
        raise NotImplementedError


class Web(Errand):
    script = ""  # added to the page

    @cached_property
    def pages(self) -> PageServer:
        return self.closers.enter_context(PageServer())

    def prepare(self, folder):
        self._orders = orders = []

        def order(request):
            time.sleep(0.3)
            orders.append(request)
            return "Order received"

        self.pages.add(order, "/order")
        return {"url": self.pages.add(f"{PAGE}<script>{self.script}</script>", "/shop.html")}

    @property
    def sent(self):
        return len(self._orders)


class Phone(Errand):
    steps = ('Type "13912345678" into 请输入手机号', 'Tap "获取验证码"')
    criterion = '"验证码已发送" is shown'

    def prepare(self, folder):
        self._bench = Bench(folder / "maestro")
        self.env = self._bench.env
        return {"device": self._bench.start_at("android", "code")}

    @property
    def sent(self):
        return len(self._bench.phone("android").app.codes_sent)


class App(Errand):
    """A desktop app that the run starts."""

    @cached_property
    def desktop(self) -> XDesktop:
        return self.closers.enter_context(XDesktop())

    def prepare(self, folder):
        self.env, self._orders = self.desktop.settings, folder / "orders.txt"
        self._orders.touch()
        return {
            "app": shlex.join([SYSTEM_PYTHON, str(Path(__file__).with_name("window.py")), str(self._orders)])
        }

    @property
    def sent(self):
        return len(self._orders.read_text().splitlines())


class Window(App):
    """One that is open already, so that the run cannot learn how it ended."""

    def prepare(self, folder):
        self.desktop.end_apps()
        self.process = self.desktop.start(super().prepare(folder)["app"])
        assert wait_until(lambda: "0x" in self.desktop.run("xprop -root _NET_CLIENT_LIST"))
        return {"window": "Orders"}
