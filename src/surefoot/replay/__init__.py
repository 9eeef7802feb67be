"""Recording a run, and replaying it with healing."""
