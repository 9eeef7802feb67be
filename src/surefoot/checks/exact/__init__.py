"""One check for each way in which a statement can be read: a presence, a value, a count, a state."""
