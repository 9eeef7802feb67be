"""Build a React page into a folder that a static server can serve."""

from pathlib import Path

from ..install import from_npm, once, run

TOOLS = ("react@19.3.1", "react-dom@19.3.1", "esbuild@0.28.2")


def react_site(name: str, title: str, page: Path, *packages: str) -> Path:
    pins = (*packages, *TOOLS)
    modules = from_npm(name, *pins)
    source = page.read_text(encoding="utf-8")
    html = (
        f'<!doctype html><meta charset="utf-8"><title>{title}</title>'
        '<div id="root"></div><script src="page.js"></script>'
    )

    def build(folder: Path) -> None:
        (folder / "node_modules").symlink_to(modules)
        (folder / "index.html").write_text(html)
        (folder / "page.jsx").write_text(source, encoding="utf-8")
        flags = ("--bundle", "--minify", "--jsx=automatic", "--log-level=error")
        run(modules / ".bin/esbuild", folder / "page.jsx", *flags, f"--outfile={folder / 'page.js'}")

    return once(f"{name}-site", (pins, html, source), build)
