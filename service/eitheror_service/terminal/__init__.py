"""The commands that work on a table in the terminal, with no server."""
