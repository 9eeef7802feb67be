"""Reading a sentence that no pattern fits, from the words that give it away and the names in it."""
