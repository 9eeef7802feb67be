"""Statements that no exact check reads. These can find that one holds, and never that it does not."""
