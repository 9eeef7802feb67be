"""Third-party widgets, worked by plain instructions. Each page's own state is the judge."""

import subprocess
import tarfile
from pathlib import Path
from shutil import which

import pytest
from filelock import FileLock

import surefoot
from surefoot.core.deadline import Deadline

CACHE = Path(__file__).parents[3] / ".cache/widgets"
PAGES = Path(__file__).parent / "widgets"
FILES = {
    "react@18.3.1": ["umd/react.production.min.js"],
    "react-dom@18.3.1": ["umd/react-dom.production.min.js"],
    "dayjs@1.11.23": ["dayjs.min.js"],
    "antd@5.29.3": ["dist/antd.min.js"],
    "@mui/material@5.18.0": ["umd/material-ui.production.min.js"],
    "vue@3.5.48": ["dist/vue.global.prod.js"],
    "element-plus@2.14.9": ["dist/index.full.min.js", "dist/index.css"],
    "video.js@8.24.1": ["dist/video.min.js", "dist/video-js.min.css"],
}


@pytest.fixture(scope="session")
def libraries():
    """The files by name. Only each package's archive is fetched, without its dependencies."""
    if not (npm := which("npm")):
        pytest.skip("npm is not installed")
    CACHE.mkdir(parents=True, exist_ok=True)
    found = {}
    with FileLock(CACHE / "lock"):
        for package, members in FILES.items():
            folder = CACHE / package.replace("/", "-")
            if not all((folder / "package" / member).is_file() for member in members):
                packed = subprocess.run(
                    [npm, "pack", "--silent", package], cwd=CACHE, check=True, capture_output=True
                )
                archive = CACHE / packed.stdout.decode().strip()
                with tarfile.open(archive) as files:
                    files.extractall(folder, [f"package/{member}" for member in members], filter="data")
                archive.unlink()
            found |= {Path(member).name: (folder / "package" / member).read_bytes() for member in members}
    return found


@pytest.fixture
def widget_url(libraries, pages):
    for name, content in libraries.items():
        pages.add(content, f"/{name}")
    return lambda name: pages.add((PAGES / f"{name}.html").read_bytes())


def carry_out(ui, *goals, **options):
    for goal in goals:
        result = ui.do(goal, **options)
        assert result, (goal, result.message)


KITS = ["antd", "element", "mui"]


@pytest.mark.parametrize("kit", KITS)
def test_a_form(page, widget_url, kit):
    with surefoot.web(widget_url(kit), page=page) as ui:
        assert ui.do('click "Save"').verdict == "FAIL"
        carry_out(
            ui,
            'type "Ann" into "Name"',
            'select "Beijing" from "City"',
            'select "Rust" from "Language"',
            'type "2027-03-09" into "Start date"',
            'check "Newsletter"',
            'choose "Premium"',
            'turn on "Alerts"',
            'click "Save"',
        )
        assert ui.check('"City" is "Beijing"')
    assert page.evaluate("saved") == {
        "name": "Ann",
        "city": "Beijing",
        "language": "Rust",
        "start": "2027-03-09",
        "newsletter": True,
        "plan": "Premium",
        "alerts": True,
    }


@pytest.mark.parametrize("kit", KITS)
def test_a_dialog(page, widget_url, kit):
    with surefoot.web(widget_url(kit), page=page) as ui:
        carry_out(ui, 'click "Rename"')
        assert "Save" not in [control.name for control in ui.screen().usable]
        carry_out(ui, 'type "Plan B" into "New title"', 'click "OK"')
        assert ui.check('"Renamed to Plan B" is shown')
    assert page.evaluate("renamed") == "Plan B"


@pytest.mark.parametrize("kit", ["antd", "element"])
def test_a_day_is_picked_from_the_calendar(page, widget_url, kit):
    with surefoot.web(widget_url(kit), page=page) as ui:
        carry_out(ui, 'type "Ann" into "Name"', 'click "Start date"', 'click "17"', 'click "Save"')
    assert page.evaluate("saved.start").endswith("-17")


def test_video_js(show, widget_url, sound):
    ui = show(widget_url("videojs"))
    ui.until(lambda screen: screen.media[0].duration)
    assert [(media.playing, media.decorative) for media in ui.screen.media] == [(False, False)]
    assert ui.click("Play Video").media[0].position < 2
    assert ui.run("player.hasStarted()")
    ui.click("Mute")
    assert ui.run("player.muted()")
    ui.surface.play(ui.screen.media[0], 4, Deadline(10))
    ui.until(lambda screen: screen.media[0].ended)
