"""Real apps' pages, from pinned packages. The click is on a control of the app's own."""

import shutil
from contextlib import chdir
from pathlib import Path

from benchmarks.step.pages import Case, counted
from benchmarks.tasks.install import from_npm, once, run
from tests.support.pages import PageServer

STORIES = Path(__file__).with_name("storybook")


def _serve(server: PageServer, folder: Path, prefix: str) -> None:
    for file in folder.rglob("*"):
        if file.is_file():
            server.add(lambda _, file=file: file.read_bytes(), f"/{prefix}/{file.relative_to(folder)}")


def swagger_ui(server: PageServer) -> Case:
    """The Petstore API, with the button that opens and shuts one operation."""
    modules = from_npm("swagger-ui", "swagger-ui-dist@5.36.0", "@readme/oas-examples@8.2.2")
    site = modules / "swagger-ui-dist"
    _serve(server, site, "swagger")
    server.add((modules / "@readme/oas-examples/3.0/json/petstore.json").read_bytes(), "/swagger/pets.json")
    start = (site / "swagger-initializer.js").read_text()
    local = start.replace('"https://petstore.swagger.io/v2/swagger.json"', '"pets.json", validatorUrl: null')
    server.add(local, "/swagger/swagger-initializer.js")
    url = server.add(counted((site / "index.html").read_text(), ".opblock-summary"), "/swagger/index.html")
    return Case(url, ("put /pet",))


def tiddlywiki(server: PageServer) -> Case:
    """The wiki that is tiddlywiki.com, with two tabs of its sidebar in turn."""
    package = from_npm("tiddlywiki", "tiddlywiki@5.4.1") / "tiddlywiki"
    command = ("node", package / "tiddlywiki.js", package / "editions/tw5.com", "--output")
    render = ("--render", "$:/core/save/all", "index.html", "text/plain")
    site = once("tiddlywiki-site", package.parents[1].name, lambda folder: run(*command, folder, *render))
    html = counted((site / "index.html").read_text("utf-8"), "[role=tab]")
    return Case(server.add(html, "/tiddlywiki/index.html"), ("Tools", "Recent"))


def storybook(server: PageServer) -> Case:
    """A docs page with a frame for each story, inside the preview's frame, and a group in the sidebar."""
    pins = [f"{name}@8.6.20" for name in ("storybook", "@storybook/html-vite", "@storybook/addon-docs")]
    modules = from_npm("storybook", *pins, "vite@6.4.1")

    def build(folder: Path) -> None:
        shutil.copytree(STORIES, modules.parent, dirs_exist_ok=True)
        flags = ("--config-dir", "config", "--output-dir", folder, "--quiet", "--disable-telemetry")
        with chdir(modules.parent):
            run(modules / ".bin/storybook", "build", *flags)

    sources = [file.read_text() for file in sorted(STORIES.rglob("*.*js"))]
    site = once("storybook-site", (pins, sources), build)
    _serve(server, site, "storybook")
    url = server.add(counted((site / "index.html").read_text(), "#forms"), "/storybook/index.html")
    return Case(f"{url}?path=/docs/feedback-notice--docs", ("Forms",))
