"""What the checks make of a screen: its page, its lists, their records, and the places on it."""
