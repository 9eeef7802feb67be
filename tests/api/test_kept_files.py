"""What a run must not lose: its downloads, and the fact that it acted."""

import errno
from pathlib import Path

import pytest

import surefoot
from tests.support.pages import Reply


@pytest.mark.parametrize("chosen", [None, "mine"])
def test_a_download_outlasts_the_session_and_is_named(page, pages, chosen):
    pages.add(Reply("a,b", headers={"Content-Disposition": "attachment; filename=quokka-77.csv"}), "/get")
    url = pages.add("<form method=post action=/get><button>Export</button></form>")
    with surefoot.web(url, page=page, downloads=chosen, inputs={} if chosen else {"id": "quokka-77"}) as ui:
        results = [ui.do('click "Export"') for _ in range(2)]
    for result in results:
        [file] = map(Path, result.downloads)
        folder = Path(chosen).absolute() if chosen else Path(result.artifacts.trace).with_name("downloads")
        assert (result.verdict, file.parent, file.read_text()) == ("PASS", folder, "a,b")
        assert ("quokka" in file.name) == bool(chosen)


@pytest.mark.parametrize("hits", [0, 1])
def test_a_full_disk_says_whether_an_action_was_sent(page, pages, monkeypatch, hits):
    write = Path.write_bytes

    def fill_up(path, content):
        if len(pages.received("/hit")) >= hits:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    url = pages.add("<button onclick=\"fetch('/hit', {method: 'POST'})\">Save</button>")
    with surefoot.web(url, page=page) as ui, pytest.raises(surefoot.SetupError, match="No space") as raised:
        ui.do('click "Save"')
    assert len(pages.received("/hit")) == hits
    assert ("already sent to the app, up to step 1" in str(raised.value)) == bool(hits)
