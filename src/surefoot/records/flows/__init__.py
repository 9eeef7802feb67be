"""Regression tests, written from the route of a run that passed."""
