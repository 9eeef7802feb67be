"""Whether a criterion holds on a screen, and what shows it."""

from surefoot.loop.evidence.judging import Evidence
from surefoot.loop.evidence.refusal import asks_for_refusal, find_refusal
from surefoot.loop.evidence.scene import Finding, Scene

__all__ = ["Evidence", "Finding", "Scene", "asks_for_refusal", "find_refusal"]
