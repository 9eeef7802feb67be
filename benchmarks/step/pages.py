"""The pages that a step is timed on. Each has a button whose click changes the DOM."""

import json
from pathlib import Path
from typing import NamedTuple

from tests.support.pages import PageServer

BUTTON = "Add one"
COUNTER = (
    f"""<p><button id="add" onclick="tally.textContent++">{BUTTON}</button> Added: <b id="tally">0</b></p>"""
)
PYTHON_DOCS = Path("/usr/share/doc/python3/html")

COUNTED = "/counted"


class Case(NamedTuple):
    url: str
    controls: tuple[str, ...] = (BUTTON,)  # clicked in turn


def counted(html: str, selector: str = "#add") -> bytes:
    """The page, made to tell the server when the control has been clicked `?clicks=N` times.

    It is silent until then, so that no timed step has a request of ours to wait for.
    """
    script = Path(__file__).with_name("counting.js").read_text().replace("SELECTOR", json.dumps(selector))
    before, end, after = html.rpartition("</body>")
    whole = (
        f"{before}<script>{script}</script>{end}{after}"
        if end
        else f"<!doctype html>{html}<script>{script}</script>"
    )
    return whole.encode()


def small(server: PageServer) -> str:
    rows = "".join(
        f'<p><label>Field {n} <input></label> <a href="#{n}">Help {n}</a> <button>Clear {n}</button></p>'
        for n in range(10)
    )
    return server.add(counted(f"<title>Small</title><h1>Small</h1>{COUNTER}{rows}"))


def medium(server: PageServer, docs: Path = PYTHON_DOCS) -> str:
    """Python's argparse page, with its own styles and scripts."""
    if not docs.is_dir():
        raise SystemExit(
            "The medium page is from Python's documentation; get it with: apt install python3-doc"
        )
    for asset in (docs / "_static").iterdir():
        if asset.is_file():
            server.add(asset.read_bytes(), f"/_static/{asset.name}")
    html = (docs / "library/argparse.html").read_text("utf-8")
    return server.add(counted(html.replace("</h1>", f"</h1>{COUNTER}", 1)), "/library/argparse.html")


def table(server: PageServer, rows: int = 1000) -> str:
    """Ten elements to a row."""
    body = "".join(
        f'<tr><td><input type="checkbox" aria-label="Pick {n}"><td><a href="#{n}">Order {n}</a>'
        f"<td><span>Customer {n}</span><td>${n}.50<td><button>Edit</button>"
        for n in range(rows)
    )
    head = "<tr><th>Pick<th>Order<th>Customer<th>Total<th>Action"
    return server.add(counted(f"<title>Orders</title>{COUNTER}<table><thead>{head}<tbody>{body}</table>"))


def frames(server: PageServer, count: int) -> str:
    """Every other frame is of another site."""
    panel = '<p>Panel {0}</p><label><input type="checkbox"> Pick {0}</label>'
    urls = [server.add(panel.format(n), host=("127.0.0.1", "localhost")[n % 2]) for n in range(count)]
    return server.add(COUNTER + "".join(f'<iframe src="{url}"></iframe>' for url in urls))
