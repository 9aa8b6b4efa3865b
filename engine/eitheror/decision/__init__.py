"""From draws of tastes to a choice: regret, rules, results, portfolios and the stopping policy."""
