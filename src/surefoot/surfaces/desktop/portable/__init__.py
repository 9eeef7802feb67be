"""Windows and macOS, through xa11y. It runs on Linux too, which is how it is tested."""
