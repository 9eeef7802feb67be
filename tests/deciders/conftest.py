from tests.support.fake_gemini import gemini
from tests.support.fake_jev import jev
from tests.support.small_app import app

__all__ = ["app", "gemini", "jev"]
