"""A session as tables, for CSV files and the sheets of a workbook."""
