"""A strict stand-in for the `maestro` executable, written from Maestro's documented behaviour.

It copies the unkind parts, and shares no code with Surefoot, or both would be wrong together.
"""
