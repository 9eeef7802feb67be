"""Build a page's script, with its packages, into a folder that a static server can serve."""

from pathlib import Path

from ..install import from_npm, once, run

REACT = ("react@19.3.1", "react-dom@19.3.1")
BUNDLER = "esbuild@0.28.2"


def react_site(name: str, title: str, page: Path, *packages: str) -> Path:
    html = (
        f'<!doctype html><meta charset="utf-8"><title>{title}</title>'
        '<div id="root"></div><script src="page.js"></script>'
    )
    return bundled_site(name, html, page, *packages, *REACT)


def bundled_site(name: str, html: str, page: Path, *packages: str) -> Path:
    """The folder holds `html` as index.html, the script as page.js, and the styles it imports as page.css."""
    pins = (*packages, BUNDLER)
    modules = from_npm(name, *pins)
    source = page.read_text(encoding="utf-8")

    def build(folder: Path) -> None:
        (folder / "node_modules").symlink_to(modules)
        (folder / "index.html").write_text(html, encoding="utf-8")
        (folder / "page.jsx").write_text(source, encoding="utf-8")
        flags = ["--bundle", "--minify", "--jsx=automatic", "--log-level=error"]
        flags += [
            f"--loader:.{kind}=dataurl" for kind in ("ttf", "woff", "woff2", "eot", "svg", "png", "gif")
        ]
        run(modules / ".bin/esbuild", folder / "page.jsx", *flags, f"--outfile={folder / 'page.js'}")

    return once(f"{name}-site", (pins, html, source), build)
