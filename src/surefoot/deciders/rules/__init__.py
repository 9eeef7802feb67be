"""The keyless decider: it reads an instruction by patterns and a vocabulary."""
