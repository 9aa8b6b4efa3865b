"""Choosing a portfolio for a person or a group, with the solver of `problem.portfolios`."""
