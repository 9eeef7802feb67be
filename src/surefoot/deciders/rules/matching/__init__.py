"""Finding on a screen what a phrase refers to. Shared by the literal source and the embedded decider."""
