"""Criteria in an exact syntax: about a table's cells, a value's pattern, a request or a download."""

from surefoot.expectations.judging import ExactEvidence

__all__ = ["ExactEvidence"]
