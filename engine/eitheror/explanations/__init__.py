"""Why a result is what it is, as data with a plain sentence each. `records` has the shapes and needs no SciPy."""
