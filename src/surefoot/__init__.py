"""Say what should happen in an app; Surefoot does it and gives a verdict."""
