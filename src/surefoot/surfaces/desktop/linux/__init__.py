"""X11 for windows and input, and AT-SPI for widgets."""
