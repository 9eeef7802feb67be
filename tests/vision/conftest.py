from tests.support.fake_chat import chat
from tests.support.sight import kiosk

__all__ = ["chat", "kiosk"]
