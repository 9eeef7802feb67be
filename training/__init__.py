"""Trains the reader. See README.md in this folder."""
