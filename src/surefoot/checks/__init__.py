"""Whether a criterion holds on a screen, and what shows it."""

from surefoot.checks.judging import Evidence
from surefoot.checks.refusal import asks_for_refusal, find_refusal
from surefoot.checks.scene import Finding, Scene

__all__ = ["Evidence", "Finding", "Scene", "asks_for_refusal", "find_refusal"]
