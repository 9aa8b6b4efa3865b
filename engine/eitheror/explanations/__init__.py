"""Why a result is what it is: records of numbers, each with a sentence from the catalogue `explanations.ftl`.

`records` and `group_records` have the shapes, and need nothing but the standard library.
"""
