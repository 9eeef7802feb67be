"""Puts the parts together: options in, a session on a surface, a recorded Result out."""
