"""Posteriors: one person's, and the hierarchical one of a group."""
