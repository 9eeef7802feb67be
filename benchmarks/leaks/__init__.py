"""Planted inputs, searched for in everything that a run sends, prints or writes."""
