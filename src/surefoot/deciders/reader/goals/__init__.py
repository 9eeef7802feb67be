"""One procedure for all goals: find the record, find its command or field, fill, save, and witness."""
