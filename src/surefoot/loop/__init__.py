"""The one loop and its rules. Knows no surface and no service."""
