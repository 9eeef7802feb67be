"""Runs that are killed, starved and stalled at random points."""
