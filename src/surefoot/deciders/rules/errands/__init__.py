"""One module for each kind of goal. From the screen and the moves so far, each names the next action."""
