"""TypeSafe's Jev, and any server that speaks its format. This package's root imports nothing heavy."""
