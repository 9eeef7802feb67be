"""The processor time that a page spends on its first reading, which load on the machine hardly moves.

python -m benchmarks.names.reading
"""

from contextlib import closing
from statistics import median

from benchmarks.step import pages
from benchmarks.tables import print_table
from benchmarks.tasks.hosting import chromium
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web
from tests.support.pages import PageServer

ROUNDS = 5
ICON = "<svg width=16 height=16><path stroke=black d='M2 8h12M8 2v12'/></svg>"
ROW = f"<tr><td><input type=checkbox><td>Item {{}}<td><button>{ICON}</button><td><button>Edit</button>"


def milliseconds(page) -> float:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    before = spent()
    with closing(open_web(None, page=page, deadline=Deadline(120))):
        return 1000 * (spent() - before)


def main() -> None:
    with PageServer() as server, chromium() as browser:
        bare = "<table><tr><th><th>Name<th><th>" + "".join(map(ROW.format, range(1000)))
        urls = {
            "a long document": pages.medium(server),
            "1,000 rows": pages.table(server),
            "1,000 rows of unlabelled controls": server.add(bare),
        }
        rows = []
        for name, url in urls.items():
            times = []
            for _ in range(ROUNDS):
                with browser.new_page() as page:
                    page.goto(url)
                    page.screenshot()  # so that the page has been laid out and painted
                    times.append(milliseconds(page))
            rows.append([name, round(median(times))])
    print_table(["page", "ms"], rows)


if __name__ == "__main__":
    main()
