"""Android, iOS and Maestro's own browser, driven through Maestro."""
