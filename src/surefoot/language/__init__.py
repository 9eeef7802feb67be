"""Reading instructions, criteria and labels. The words of each language are data files under words/."""
