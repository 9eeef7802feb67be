"""How often the keyless reader refuses what it cannot honour, and what it can."""
