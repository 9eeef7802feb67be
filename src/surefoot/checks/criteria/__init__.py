"""Reading a criterion into statements, and each statement into what code can check of it."""

from surefoot.checks.criteria.joins import read_criterion

__all__ = ["read_criterion"]
