"""Controls that are hard to reach and content that comes late. The server is the judge of each."""

from tests.support.pages import PageServer

# The server hears of each event on a control, and whether it was real input or made by a script.
REPORT = (
    "<script>const hit = (e, name) => fetch(`/${e.isTrusted ? 'hit' : 'scripted'}?name=${name}`)</script>"
)
PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'%3E%3Crect width='200' height='60' fill='teal'/%3E%3C/svg%3E"  # noqa: E501

HARD_CONTROLS = {
    "Plain": "a plain button",
    "Sibling": "in a same-origin frame",
    "Harbour": "in a frame on another port",
    "Foreign": "in a cross-site frame",
    "Nested": "in a nested cross-site frame",
    "Ajar": "in an open shadow root",
    "Sealed": "in a closed shadow root",
    "Pointer": "a div with a pointer cursor",
    "Listener": "a div with only a listener",
    "Beneath": "a transparent element under an image",
    "Ghost": "a transparent checkbox with a label",
    "Passphrase": "a password field",
    "Distant": "3,000 px below the fold",
}
COVERED = "Smothered"


def _button(name):
    return f"""<button onclick="hit(event, '{name}'); this.after(' done')">{name}</button>"""


def _frame(url, height=40):
    return f'<iframe src="{url}" height="{height}" width="330"></iframe>'


def hard_controls_page(server: PageServer, other_port: PageServer) -> str:
    nested = server.add(REPORT + _button("Nested"))
    return server.add(f"""{REPORT}<title>Hard controls</title>
        {_button("Plain")}<br>
        {_frame(server.add(REPORT + _button("Sibling")))}
        {_frame(other_port.add(REPORT + _button("Harbour")))}
        {_frame(server.add(REPORT + _button("Foreign"), host="localhost"))}
        {_frame(server.add(_frame(nested), host="localhost"), 80)}
        <div id="ajar"></div><div id="sealed"></div>
        <div id="pointer" style="cursor: pointer; width: 80px">Pointer</div>
        <div id="listener" style="width: 80px">Listener</div>
        <div style="position: relative; height: 60px">
          <div role="button" aria-label="Beneath"
               style="position: absolute; width: 200px; height: 60px; opacity: 0"></div>
          <img id="picture" src="{PICTURE}" style="position: absolute; width: 200px; height: 60px">
        </div>
        <input id="ghost" type="checkbox" style="opacity: 0; position: absolute"
               onclick="hit(event, 'Ghost')">
        <label for="ghost" style="padding-left: 24px">Ghost</label>
        <label>Passphrase <input type="password" oninput="hit(event, 'Passphrase')"></label>
        <div style="position: relative">{_button(COVERED)}
          <div style="position: absolute; inset: 0; background: gray"></div>
        </div>
        <div style="margin-top: 3000px">{_button("Distant")}</div>
        <script>
          ajar.attachShadow({{mode: "open"}}).innerHTML = `{_button("Ajar")}`;
          sealed.attachShadow({{mode: "closed"}}).innerHTML = `{_button("Sealed")}`;
          const done = (e, name) => {{ hit(e, name); e.target.parentNode.append(name + " done") }};
          document.addEventListener("click", (e) => e.target === pointer && done(e, "Pointer"));
          listener.addEventListener("click", (e) => done(e, "Listener"));
          picture.addEventListener("click", (e) => done(e, "Beneath"));
        </script>""")


def reached(*servers: PageServer, path: str = "/hit") -> set[str]:
    return {request.query["name"] for server in servers for request in server.received(path)}


LATE_TEXT = "The report has arrived"
LATE_CASES = {
    "a 600 ms fetch": "await (await fetch('/data?delay=600')).text()",
    "the same, showing Loading...": "out.textContent = 'Loading...'; await fetch('/data?delay=600')",
    "a quick fetch, then a 600 ms timer": "await fetch('/a'); await new Promise((r) => setTimeout(r, 600))",
    "a 1,500 ms fetch": "await (await fetch('/data?delay=1500')).text()",
}


def late_page(server: PageServer, wait: str) -> str:
    return server.add(f"""<button id="load">Load</button><p id="out"></p>
        <script>load.onclick = async () => {{ {wait}; out.textContent = "{LATE_TEXT}" }}</script>""")
