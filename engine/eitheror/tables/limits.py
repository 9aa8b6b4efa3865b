"""The sizes past which a file is refused."""

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 250 * 2**20
MAX_ALTERNATIVES = 50_000
MAX_COLUMNS = 1_000
MAX_CELLS = 5_000_000
MAX_NOTES = 250_000
MAX_CHARACTERS = 100_000_000  # in all cells of a sheet
MAX_LEVELS = 100
MAX_NAME = 500  # characters

# Titles, headers and notes come on top of the alternatives.
MAX_LINES = MAX_ALTERNATIVES + 100
