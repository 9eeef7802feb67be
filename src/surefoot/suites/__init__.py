"""Suites of tests, written in YAML or Python, and run by pytest."""

from surefoot.suites.verdicts import Failed, NotPassed, Uncertain

__all__ = ["Failed", "NotPassed", "Uncertain"]
