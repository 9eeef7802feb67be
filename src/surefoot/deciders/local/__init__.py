"""The embedded decider. It needs no key, and nothing leaves the machine."""

from surefoot.deciders.local.decider import LocalDecider

__all__ = ["LocalDecider"]
