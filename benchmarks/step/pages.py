"""The pages that a step is timed on. Each has a button whose click changes the DOM."""

from pathlib import Path

from tests.support.pages import PageServer

BUTTON = "Add one"
COUNTER = f"""<p><button onclick="tally.textContent++">{BUTTON}</button> Added: <b id="tally">0</b></p>"""
PYTHON_DOCS = Path("/usr/share/doc/python3/html")


def small(server: PageServer) -> str:
    rows = "".join(
        f'<p><label>Field {n} <input></label> <a href="#{n}">Help {n}</a> <button>Clear {n}</button></p>'
        for n in range(10)
    )
    return server.add(f"<title>Small</title><h1>Small</h1>{COUNTER}{rows}")


def medium(server: PageServer, docs: Path = PYTHON_DOCS) -> str:
    """Python's argparse page, with its own styles and scripts."""
    for asset in (docs / "_static").iterdir():
        if asset.is_file():
            server.add(asset.read_bytes(), f"/_static/{asset.name}")
    html = (docs / "library/argparse.html").read_text("utf-8")
    return server.add(html.replace("</h1>", f"</h1>{COUNTER}", 1).encode(), "/library/argparse.html")


def table(server: PageServer, rows: int = 1000) -> str:
    """Ten elements to a row."""
    body = "".join(
        f'<tr><td><input type="checkbox" aria-label="Pick {n}"><td><a href="#{n}">Order {n}</a>'
        f"<td><span>Customer {n}</span><td>${n}.50<td><button>Edit</button>"
        for n in range(rows)
    )
    head = "<tr><th>Pick<th>Order<th>Customer<th>Total<th>Action"
    return server.add(f"<title>Orders</title>{COUNTER}<table><thead>{head}<tbody>{body}</table>")


def frames(server: PageServer, count: int) -> str:
    """Every other frame is of another site."""
    urls = [
        server.add(f"<p>Panel {n}</p><button>Open {n}</button>", host=("127.0.0.1", "localhost")[n % 2])
        for n in range(count)
    ]
    return server.add(COUNTER + "".join(f'<iframe src="{url}"></iframe>' for url in urls))
