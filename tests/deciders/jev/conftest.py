from tests.support.fake_jev import jev

__all__ = ["jev"]
