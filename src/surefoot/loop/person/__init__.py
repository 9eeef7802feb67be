"""What goes to a person: consent, sign-in walls, picks and hints."""
