"""Reading the tables that people really have."""
