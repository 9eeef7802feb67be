"""Emitted web flows on Maestro's real engine, each on a working page and on a broken twin."""
