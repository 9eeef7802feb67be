import pytest

from surefoot.cli.demo_app import serving


@pytest.fixture(scope="session", autouse=True)
def trailhead():
    """Fixtures apply to YAML tests too. This one starts the app, and tells the suite its address."""
    with serving() as url, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAILHEAD_URL", url)
        yield url
