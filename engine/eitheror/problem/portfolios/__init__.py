"""Which subsets of the rows a budget allows, and the best of them for a given objective. It knows nothing of tastes."""
