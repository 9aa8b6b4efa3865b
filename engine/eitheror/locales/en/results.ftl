### A result, as every page shows it. The participant’s page loads this file, so the rest is in dashboard.ftl.

## The choice, and how sure it is

result-subject-winner = The group’s choice
result-subject-shortlist = The shortlist
result-subject-ranking = The group’s ranking
result-subject-portfolio = The best use of the budget
result-subject-points = The group’s points
result-subject-so-far = Ahead so far
result-nothing-fits = Nothing fits
result-tie-headline = A tie: { $names }
result-ranking-headline = { $name } comes first
result-points-headline = { $criterion } carries the most points
result-status =
    { $status ->
        [settled] Settled
        [too_close] Too close to call
        [question_cap] Out of questions
        [random] No clear pattern
       *[open] Not settled
    }
result-meaning =
    { $status ->
        [settled] More answers are unlikely to find anything much better.
        [too_close] The leaders are so close that more questions would hardly tell them apart.
        [question_cap] The questions ran out before the result was settled.
        [closed] The session was closed before the result was settled.
        [random] These answers cannot be told from random picks, so do not rely on this result.
       *[open] More answers could change this.
    }
result-meaning-points =
    { $status ->
        [settled] The points are precise enough to use.
        [too_close] More questions would hardly make the points more precise.
       *[other] { result-meaning }
    }
result-close = Another option may be slightly better, but hardly by enough to matter.
result-waiting =
    { $count ->
        [one] One person has yet to answer.
       *[other] { $count } people have yet to answer.
    }
result-waiting-for = Still waiting for { $names }.
result-tied = It is a tie: choosing { $names } instead would be just as good.
result-tied-unnamed = It is a tie: another option would be just as good.
result-chance-best = Chance of being best
result-chance-belonging = Chance of being a right pick
result-chance-least = Chance that the least certain pick ({ $name }) is right
result-budget = Of a budget of { $limit }
result-people =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
result-answers =
    { $count ->
        [one] { $count } answer in all
       *[other] { $count } answers in all
    }
result-ratings-alone = Ratings only
result-skipped =
    { $count ->
        [one] One question was skipped, and does not count.
       *[other] { $count } questions were skipped, and do not count.
    }
result-simulated =
    { $count ->
        [one] This result includes one simulated participant with made-up tastes.
       *[other] This result includes { $count } simulated participants with made-up tastes.
    }
result-unequal = Some people count for more than others. With an equal say for all, the choice would be the same.
result-unequal-points = Some people count for more than others.
result-weights-decided = Some people count for more than others, and that decided it: with an equal say for all, the choice would be another.
result-revealing = The details are held back, since they would give away one person’s views.

## The ranking

result-score = Score
result-score-heading = Score, with its likely range
result-added-heading = Points that it adds, with their likely range
result-likely = Likely { $low } to { $high }.
result-shortlisted = Shortlisted
result-in-portfolio = In the portfolio
result-tie-mark = Tie

## What matters

result-priorities-key = Each criterion’s share of the decision. The thin line is the likely range.
# A portfolio’s total of levels: “Risk (points: Low 0, Medium 1, High 2)”.
result-level-points = { $name } (points: { $key })
result-published = published as { $share }
result-by-average = By the average
result-by-worst = By the worst alone
result-points-range = likely { $low } to { $high }
result-points-key = Add up a case’s points, one figure from each criterion. The highest total is 100. The thin line is the likely range.
result-not-additive = The answers do not fit a table that simply adds up: what one criterion is worth seems to depend on another. Take the totals as a rough guide.
