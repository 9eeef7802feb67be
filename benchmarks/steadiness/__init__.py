"""The same tasks again and again, on a busy machine."""
