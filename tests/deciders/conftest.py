from tests.support.fake_chat import chat
from tests.support.fake_jev import jev
from tests.support.small_app import app

__all__ = ["app", "chat", "jev"]
