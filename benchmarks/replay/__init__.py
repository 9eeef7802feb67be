"""Recordings and emitted tests, on real apps."""
