"""One module a command. `parser.COMMANDS` lists them."""
