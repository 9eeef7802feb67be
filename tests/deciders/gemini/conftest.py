from tests.support.fake_gemini import gemini
from tests.support.sight import kiosk

__all__ = ["gemini", "kiosk"]
