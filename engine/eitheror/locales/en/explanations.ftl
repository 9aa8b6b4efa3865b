### The sentences that explain a result. Only Python makes them, so the pages need not load this file.
### Shares and chances come as whole percentages. Points are out of 100.
### A name can be that of a thing or of a person, so no sentence gives it a pronoun.

## Figures and names within sentences

why-quoted = “{ $name }”
why-more = { $count } more
why-share = { $name } ({ $share }%)
why-points =
    { $points ->
        [0] less than a point
        [one] { $points } point
       *[other] { $points } points
    }
why-chance =
    { $chance ->
        [0] under 1%
        [100] over 99%
       *[other] { $chance }%
    }
# A portfolio, by how it differs from the chosen one.
why-portfolio =
    { $change ->
        [swap] the combination with { $added } (in place of { $removed })
        [add] the combination that adds { $added }
        [remove] the combination without { $removed }
       *[none] the chosen combination
    }
why-portfolio-other = the other one
why-without = Without { $names }
why-side-portfolio =
    { $count ->
        [0] nothing at all
        [one] { $names } alone
       *[other] the combination of { $names }
    }
why-side-made-up = a made-up option

## The result

why-first = { $name } comes first.
why-ranking = { $name } comes first, followed by { $next }.
why-shortlist = The shortlist holds { $names }.
why-budget =
    { $count ->
        [0] It is best to spend none of the budget.
       *[other] The budget is best spent on { $names }.
    }
why-tie-first = { $names } are tied for first place.
why-tie-other =
    { $count ->
        [one] There is a tie: { $names } could be chosen just as well.
       *[other] There is a tie: any one of { $names } could be chosen just as well.
    }
why-chance-best = The chance that { $name } really is the best choice is { why-chance }.
why-chance-belongs =
    { $count ->
        [one] The chance that { $name } is the right pick is { why-chance }.
       *[other] The least certain pick is { $name }. The chance that this pick is right is { why-chance }.
    }
# One person’s own result, which says nothing of what is best for everyone.
why-own-shortlist = The shortlist that best matches these answers holds { $names }.
why-own-budget =
    { $count ->
        [0] Spending none of the budget best matches these answers.
       *[other] Spending the budget on { $names } best matches these answers.
    }
why-own-chance-best = The chance that { $name } is the best match for these answers is { why-chance }.
why-own-chance-belongs =
    { $count ->
        [one] The chance that picking { $name } matches these answers is { why-chance }.
       *[other] The least certain pick is { $name }. The chance that this pick matches these answers is { why-chance }.
    }
why-from-answers =
    { $count ->
        [0] There are no answers yet, so this is only a first guess.
        [one] This rests on one answer.
       *[other] This rests on { $count } answers.
    }
why-from-members =
    { $count ->
        [one] This rests on one person’s answers.
       *[other] This rests on the answers of { $count } people.
    }
why-skipped =
    { $count ->
        [one] One question was skipped, and does not count.
       *[other] { $count } questions were skipped, and do not count.
    }
why-not-credible = There are not enough clear answers yet to rule out chance, so do not rely on this result.
why-own-not-credible = There are not enough clear answers yet to say how sure this is.
why-table = { $criterion } carries the most points: up to { $points } of the 100 (likely { $low } to { $high }).
why-not-additive = The answers do not fit a table whose points simply add up: what one criterion is worth seems to depend on another. Treat close scores with care.
why-table-held-back = The points are shown once enough people have answered that nobody can be singled out.

## One alternative against another

why-lead = { $winner } leads { $rival } by { why-points } out of 100.
why-lead-last = For the last place on the shortlist, { $winner } leads { $rival } by { why-points } out of 100.
why-lead-average = That is under the rule by which the group decides. On average, the lead is { why-points }.
why-lead-by-rule = On average, { $winner } trails { $rival } by { why-points } out of 100, but is ahead under the rule by which the group decides.
why-level = { $winner } is practically level with { $rival }.
why-reasons =
    { $kind ->
        [scenarios] { $name } does better in { $pros }.
        [stakeholders] { $name } does better for { $pros }.
       *[criteria] { $name } does better on { $pros }.
    }
why-reasons-both =
    { $kind ->
        [scenarios] { $winner } does better in { $pros }, and { $rival } in { $cons }.
        [stakeholders] { $winner } does better for { $pros }, and { $rival } for { $cons }.
       *[criteria] { $winner } does better on { $pros }, and { $rival } on { $cons }.
    }
why-beyond = { $name } gains { why-points } from something that the table does not show.
why-beyond-decides = By the table alone, { $rival } would be ahead: { $winner } seems to win on something that the table does not show.
why-chance-better = The chance that { $winner } really is better than { $rival } is { why-chance }.
why-own-chance-better = The chance that { $winner } is a better match for these answers than { $rival } is { why-chance }.

## What would change the result

why-flip = { $challenger } would overtake { $winner } if { $target } counted for about { $after }% instead of { $before }%, and { $sources } for less.
why-flip-rank =
    { $end ->
        [worst] { $challenger } would overtake { $winner } if the worst outcome had about { $after }% of the weight instead of { $before }%.
        [best] { $challenger } would overtake { $winner } if the best outcome had about { $after }% of the weight instead of { $before }%.
       *[between] { $challenger } would overtake { $winner } if outcome number { $rank }, counted from the worst, had about { $after }% of the weight instead of { $before }%.
    }
why-flip-slight = The lead is narrow: with slightly different priorities, { $challenger } would overtake { $winner }.
why-flip-unlikely = That is unlikely, since it would go against the answers given.
why-flip-none = No change of priorities would let another option overtake { $winner }.
why-inquiry = Of all that is uncertain in the table, { $criterion } for { $name } could change the choice most.
why-inquiry-rating = Of the missing ratings, { $criterion } for { $name } could change the choice most.
why-robust-all = { $name } has the best worst case and the best average, and leaves the least to regret afterwards.
why-robust =
    { $merit ->
        [worst] The best worst case: { $name }.
        [mean] The best average: { $name }.
        [regret] The least to regret afterwards: { $name }.
       *[chosen] The answers favour { $name }.
    }

## What matters

why-priorities = { $criterion } counts most, for { $share }% (likely { $low }% to { $high }%), followed by { $next }.
why-priorities-exact = { $criterion } counts most, for { $share }%, followed by { $next }.
why-priorities-unclear = No criterion clearly counts most. The highest estimates are for { $leading }.
why-priorities-even = No criterion stands out as mattering more than the others.
why-priorities-one = { $criterion } is the only criterion.
why-priorities-group = Among the groups of criteria, { $group } matters most, with { $share }%.
why-published =
    { $published ->
        [fixed] These are the published weights. Answers do not change them.
       *[start] The published weights were the starting point, and answers can shift them.
    }
why-both = { $first } and { $second } are needed together: doing well on one counts for less without the other.
why-either = { $first } and { $second } stand in for each other: doing well on either one goes a long way.
why-curve =
    { $shape ->
        [diminishing] On { $criterion }, the first improvements count most, and later ones add less.
        [growing] On { $criterion }, the last improvements count most, and earlier ones add less.
       *[straight] There is no clear sign that some improvements on { $criterion } count more than others.
    }
why-curve-best = Taken together, the answers favour about { $amount } for { $criterion }.
why-curve-set = On { $criterion }, the table sets the ideal at { $amount }.
why-levels = On { $criterion }, “{ $best }” is worth { why-points } more than “{ $worst }”.
why-levels-unclear = On { $criterion }, no level is clearly worth more than another.
why-ideal =
    { $count ->
        [one] For { $criterion }, the ideal seems to be about { $first }.
       *[other] For { $criterion }, most people’s ideal seems to be about { $first }.
    }
why-ideals =
    { $count ->
        [one] For { $criterion }, the ideal is not clear yet. About { $first } or { $second } is likeliest.
       *[other] For { $criterion }, people do not clearly share one ideal. The likeliest are around { $first } and around { $second }.
    }
why-disputed =
    { $direction ->
        [max] The table says that more is better for { $criterion }, but some of the answers say otherwise.
        [min] The table says that less is better for { $criterion }, but some of the answers say otherwise.
        [ideal] The table sets one ideal for { $criterion }, but some of the answers point to another.
       *[levels] The table puts the levels of { $criterion } in an order that some of the answers go against.
    }
why-risk =
    { $leaning ->
        [average] The answers go mostly by the average.
        [worst] The answers go mostly by the worst case.
       *[both] The answers go partly by the average and partly by the worst case.
    } On a scale from 0 (only the average counts) to 100 (only the worst case counts), they are at { $caution }, likely { $low } to { $high }.
why-inequality =
    { $leaning ->
        [average] The answers go mostly by the average.
        [worst] The answers go mostly by whoever is worst off.
       *[both] The answers go partly by the average and partly by whoever is worst off.
    } On a scale from 0 (only the average counts) to 100 (only the worst off count), they are at { $caution }, likely { $low } to { $high }.

## One person’s answers

why-random = These answers contradict each other so often that they may have been given at random.
why-against-weights = These answers do not follow the fixed weights.
why-consistent =
    { $count ->
        [0] Nothing suggests that the answers were given at random.
        [one] The answers fit together, except for one.
       *[other] The answers mostly fit together, except for { $count } of them.
    }
why-conflict = Answer { $number } preferred { $chosen } to { $other }. Going by the other answers, the chance of that was { why-chance }.
why-conflict-unnamed = Answer { $number } goes against the other answers. Going by those, the chance of it was { why-chance }.
why-standing = For this person, the group’s choice falls short of their own best by { why-points } out of 100.

## The group

why-agreement =
    { $extent ->
        [largely] People largely agree.
        [partly] People partly agree.
        [little] People disagree widely.
       *[unknown] The answers so far show no marked disagreement.
    }
why-choosing =
    { $count ->
        [0] None of the { $members } people seems to like { $name } best: it is a compromise.
       *[other] An estimated { $count } of the { $members } people would put { $name } first.
    }
why-choosing-shortlist =
    { $count ->
        [0] None of the { $members } people seems to have their own favourite on the shortlist: it is a compromise.
        [one] An estimated { $count } of the { $members } people has their own favourite on the shortlist.
       *[other] An estimated { $count } of the { $members } people have their own favourite on the shortlist.
    }
why-content =
    { $count ->
        [one] For about one person with another favourite, the group’s choice is nearly as good.
       *[other] For about { $count } people with another favourite, the group’s choice is nearly as good.
    }
why-camps =
    { $count ->
        [one] The answers so far do not show separate camps.
       *[other] There are { $count } camps with different views. Their sizes are { $sizes }.
    }
why-camp =
    { $size ->
        [one] This person would put { $name } first.
       *[other] On average, this camp likes { $name } best, which is the first choice of { $count } of its { $size } people.
    }
why-camp-loss =
    { $size ->
        [one] { why-standing }
       *[other] For them, the group’s choice falls short of their own best by { why-points } out of 100, on average.
    }
why-rule =
    { $rule ->
        [mean] The rule that looks for what is best on average
        [fair] The rule that gives more weight to those who lose more
        [worst-off] The rule that protects whoever loses most
       *[other] The rule “{ $rule }”
    }
why-rule-other = { why-rule } would rather choose { $name }.
why-rule-shortlist = { why-rule } would shortlist { $added } in place of { $removed }.
why-rule-order = { why-rule } would rank { $name } above { $other }.
why-rule-too = { why-rule } would do the same.
why-rules-same = Every rule chooses the same.
why-losers = For the person it suits least, the group’s choice falls short of their own best by { why-points } out of 100.
why-no-losers = So far, nobody has given anything up.
why-random-members =
    { $count ->
        [0] Nobody seems to answer at random.
        [one] One person may be answering at random.
       *[other] { $count } people may be answering at random.
    }
why-ratings =
    { $about ->
        [facts] People disagree mostly about the facts: their ratings differ more than their priorities do.
        [priorities] People disagree mostly about what matters: their priorities differ more than their ratings do.
        [both] People disagree both about the facts, in their ratings, and about what matters.
       *[neither] People see the facts much alike, and weigh them much alike.
    }
why-ratings-cell = The ratings lie furthest apart for { $name } on { $criterion }.

## Segments

why-segment-criterion =
    { $way ->
        [more] { $criterion } matters more to “{ $segment }” than to the others: { $share }% of the importance against { $others }%.
       *[less] { $criterion } matters less to “{ $segment }” than to the others: { $share }% of the importance against { $others }%.
    }
why-segment-option =
    { $way ->
        [more] People in “{ $segment }” like { $name } more than the others do, by { why-points } out of 100.
       *[less] People in “{ $segment }” like { $name } less than the others do, by { why-points } out of 100.
    }
why-segment-caution =
    { $way ->
        [more] People in “{ $segment }” go more by the worst outcome than the others do: { $share } against { $others }, on a scale to 100.
       *[less] People in “{ $segment }” go less by the worst outcome than the others do: { $share } against { $others }, on a scale to 100.
    }
why-segments-alike = So far, no segment differs from the other people by more than chance.
why-segments-none = There is nothing to compare until people of different segments have answered.
why-segments-held-back = Segments are left out where they, or what could be worked out from them, would single out one or two people.
