"""Frozen data and the narrow Protocols that join the parts. Imports nothing else of ours."""
