"""How long the embedded decider takes to choose an action."""
