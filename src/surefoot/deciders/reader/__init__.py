"""The decider that needs no key: a small learned model reads the instruction."""
