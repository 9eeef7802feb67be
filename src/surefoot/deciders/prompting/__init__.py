"""A Situation in as few words as a remote model needs: what the screen shows, and what can be done."""
