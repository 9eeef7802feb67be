from tests.support.sight import kiosk

__all__ = ["kiosk"]
