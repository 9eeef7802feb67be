"""What a run leaves behind, fed by the loop's events."""
