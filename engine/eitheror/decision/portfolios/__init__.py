"""Choosing a subset of the rows within a budget. `budget` and `table` load no SciPy."""
