"""Who chooses the next action, in which order, and from which closed lists."""
