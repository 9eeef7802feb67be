"""The real server, parser, selectors and JavaScript, on Maestro's `chromium` device.

It needs `maestro` 2.6 or later on the PATH, a display, and a ChromeDriver that matches the browser.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import surefoot
from tests.surfaces.mobile.desk import Site

MAESTRO = shutil.which("maestro")
FLOW = Path("flow.yaml")
PHONE = "13912345678"

pytestmark = [
    pytest.mark.skipif(MAESTRO is None, reason="the real Maestro is not installed"),
    pytest.mark.skipif(not os.environ.get("DISPLAY"), reason="Maestro's browser needs a display"),
]


@pytest.fixture
def site(pages, monkeypatch, tmp_path):
    """Maestro calls home whatever it is told, so its home is our own server."""
    site = Site(pages)
    monkeypatch.setenv("MAESTRO_API_URL", site.url)
    monkeypatch.setenv("MAESTRO_CLI_NO_ANALYTICS", "1")
    monkeypatch.setenv("MAESTRO_DISABLE_UPDATE_CHECK", "true")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return site


def maestro_passes(*arguments, **variables):
    return (
        subprocess.run(
            [MAESTRO, *arguments, FLOW], env=os.environ | variables, timeout=120, check=False
        ).returncode
        == 0
    )


def test_a_run_over_mcp_and_its_flow(site):
    result = surefoot.verify(
        "切换到验证码登录，输入手机号，然后点击获取验证码",
        criterion="页面提示“验证码已发送”",
        device="chromium",
        app_id=site.url,
        inputs={"phone": PHONE},
        emit_flow=FLOW,
    )
    assert result, result.message
    assert maestro_passes("check-syntax")
    assert maestro_passes("test", "--headless", MAESTRO_PHONE="15500001111")
    site.broken = "send"
    assert not maestro_passes("test", "--headless", MAESTRO_PHONE="15500001111")


def test_text_that_looks_like_a_script_or_a_pattern(site, page):
    assert surefoot.verify('click the first "Ship"', url=site.url, page=page, emit_flow=FLOW, yes=True)
    assert "alert" in FLOW.read_text()
    assert maestro_passes("test", "--headless")
