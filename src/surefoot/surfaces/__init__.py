"""Adapters that observe, act and settle: a browser, a phone, a desktop."""
