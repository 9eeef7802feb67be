"""Seeing where the tree is blind, the same way on every surface."""
