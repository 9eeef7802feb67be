"""Keeping inputs and passwords out of all that leaves the loop."""
