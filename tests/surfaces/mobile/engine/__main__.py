"""Fetches and builds the engine ahead of its test, so that other tests can run during the download."""

from tests.surfaces.mobile import engine

if not engine.missing():
    engine.classpath()
