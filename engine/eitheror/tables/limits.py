"""The sizes past which a file is refused."""

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 250 * 2**20
MAX_ALTERNATIVES = 50_000  # as many as a problem takes
MAX_COLUMNS = 1_000  # more than a problem takes, since the user picks among them
MAX_CELLS = 5_000_000  # twice those of the largest problem
MAX_NOTES = 250_000  # a tenth of the largest problem's cells
MAX_CHARACTERS = 100_000_000  # in all cells of a sheet
MAX_LEVELS = 100  # enough for a column of regions or brands
MAX_NAME = 500  # characters

# Titles, headers and notes come on top of the alternatives.
MAX_LINES = MAX_ALTERNATIVES + 100
