"""What a step on a phone costs Surefoot, and how many calls it makes to Maestro."""
