"""Gemini as a decider, as eyes and as a planner."""
