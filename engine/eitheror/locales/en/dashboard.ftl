### The dashboard, the report, the observer’s page and the projector. What phones show too is in results.ftl.

## The observer and the projector

watch-incomplete = This link is incomplete
watch-ask-again = Ask the facilitator to send it again.
watch-read-only = Read only
watch-report = Report
watch-back = Back to the results
projector-full-screen = Full screen
projector-personal-links = Open your personal link to take part
projector-closed = The questions are closed
invite-how = Scan the code, or go to { $address } and enter:
invite-qr = QR code of the link to join
turnout-title = Turnout
turnout-joined = Joined
turnout-finished = Finished
turnout-answers = Answers
turnout-progress = Participants who have finished
turnout-expected =
    { $count ->
        [one] One person is expected.
       *[other] { $count } people are expected.
    }
turnout-closes = Closes on { $time }.
turnout-simulated = { $count } simulated

## The dashboard

dashboard-waiting = Waiting for the first answer
dashboard-nobody = Nobody answered
dashboard-to-come = The result appears here, and moves with every answer.
dashboard-working = Working out the reasons…
dashboard-held-back = The reasons appear once so many have answered that nobody can be singled out.
fold-why = Why it comes out ahead
fold-why-hint = Where it gains and loses against any other option
fold-matters = What matters most
fold-matters-hint = What the answers give most weight to
fold-group = Where people agree and differ
fold-group-hint = Shared views, camps, and what other rules would choose
fold-segments = Segments
fold-segments-hint = The result by role or site, and where they really differ
fold-sure = How sure this is
fold-sure-hint = What could be lost, and what would change the result
fold-changes-hint = What was changed after the session opened
ranking-title = Ranking
ranking-show-all = Show all
ranking-show-leaders = Show the leaders
ranking-noun = alternatives
points-title = Points for each level
points-live = These points follow the answers. Cases are scored with the copy that was frozen.
points-frozen = This table is frozen: later answers do not change it.

## Why

margin-title = { $winner } against { $other }
margin-compare = Compare with
margin-decide = Try adding or dropping an item
margin-runner-up = The closest rival
margin-cells = { $winner } against { $other }
margin-same = { $value } for both
margin-ratings = On average, roughly { $cells }
margin-few-ratings = Too few ratings to show their average
margin-points-for = Points for { $name }
margin-unexplained = Beyond the table
margin-unexplained-note = What no column shows
disputed-button = Let people differ on { $criterion }
spending-title = What the budget buys
spending-total = This spends { $spent } of { $limit }.
spending-item = Item
spending-cost = Cost
spending-sum = Total
comparison-title = The leaders side by side
comparison-detail = { $name } (not judged)
outcomes-title = If things go badly
outcomes-alternative = Alternative
outcomes-worst = Worst case
outcomes-mean = Average
outcomes-regret = Greatest regret
outcomes-best = (the best)
outcomes-chosen = Chosen
outcomes-chart = Each alternative’s worst case against its average, with the chosen one marked
outcomes-key = The best of each column is in bold. Regret is how far an alternative falls behind the one that turns out best. The large dot is the chosen one.

## What matters

priorities-title = Importance of each criterion
priorities-groups-title = Importance of each group of criteria
levels-title = What each level is worth
levels-key = In points out of 100, counted from the least liked level. The thin line is the likely range.
ideals-title = What people would like best
ideals-key = The share of people who are expected to like each amount best.
risk-title = Attitude to risk
risk-inequality-title = Attitude to inequality
risk-worst = Worst
risk-best = Best
risk-rank = No. { $rank }
risk-weight = Weight
risk-chart = Weights on the outcomes, from the worst to the best: { $weights }
interaction-title = Criteria that do not simply add up
interaction-either = Either will do
interaction-both = Both are needed
interaction-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
curve-title = What each step is worth
curve-key = Value from the worst amount to the best, with its likely range. On a straight line, every step counts alike.
curve-show-all = Show all { $count } criteria
curve-unclear = The answers show no clear bend.

## The group

agreement-title = How far the group agrees
agreement-count = { $choosing } of { $people }
agreement-choosing =
    { $choosing ->
        [one] is estimated to get their own favourite
       *[other] are estimated to get their own favourite
    }
camp-title = Camps
camp-name = Camp { $number }
rule-title = Under other rules
rule-in-force = In force
rule-mean = Best on average
rule-mean-hint = The greatest total satisfaction.
rule-fair = Fair
rule-fair-hint = Those who would lose more count for more.
rule-worst-off = Protect the worst off
rule-worst-off-hint = The unhappiest member loses as little as possible.
ratings-title = Where the ratings diverge
ratings-cell = { $name }: { $criterion }
ratings-key = How many people gave each rating.
subgroup-size =
    { $count ->
        [one] { $name }: one person
       *[other] { $name }: { $count } people
    }
losers-title = Who gives up most
losers-key = In points out of 100. Only you see this, and it is left out of the report.

## How sure

sure-title = What could be lost
sure-shortfall = If everyone’s views were known exactly, another choice might turn out better. Allowing for that, this one is expected to fall short of the best by { $points } out of 100 points.
sure-shortfall-tiny = If everyone’s views were known exactly, another choice would hardly do better: this one is expected to fall short by less than a tenth of a point out of 100.
sure-random = No figure can be given while the answers look like random picks.
sure-tolerance = A result can count as settled once the expected shortfall is at most { $points } out of 100 points.
sure-no-gap = The search found the best combination that fits the budget.
sure-gap = The search could not try every combination. One that it missed could be at most { $gap } better.
inquiry-title = Most worth finding out
flip-title = What would change the result
flip-now = Priorities now
flip-needed = Priorities that would change it
flip-move = { $label } from { $before } to { $after }

## The record of changes

change-title = Record of changes
change-none = Nothing was changed after the session opened.
change-when = When
change-subject = What
change-old = Before
change-new = After
change-yes = Yes
change-no = No
change-word =
    { $value ->
        [open] Open
        [closed] Closed
        [max] More is better
        [min] Less is better
        [any] People differ
       *[other] { $value }
    }
change-what =
    { $kind ->
        [cell] { $subject }: { $field }
        [detail] { $subject }: { $field }
        [name] An alternative’s name
        [added] { $subject } was added
        [withdrawn] { $subject } is withdrawn
        [must_haves] The must-haves
        [budget] The budget
        [status] The session
        [weight] The weight of { $subject }
        [weight-unnamed] A participant’s weight
        [removal] { $subject } was removed, with this many answers
        [removal-unnamed] A participant was removed, with this many answers
        [removal-merged] Someone who had joined twice now counts once
        [status-closes_at] The session, at its closing time
        [finalised] The result was finalised
        [frozen] The points are frozen
       *[more] Further changes in the same edit
    }
change-criterion =
    { $field ->
        [direction] Which end of { $subject } is better
        [ideal] The ideal for { $subject }
        [weight] The weight of { $subject }
        [group] The group of { $subject }
        [description] The description of { $subject }
       *[name] A criterion’s name
    }
change-setting =
    { $field ->
        [title] The title
        [introduction] The introduction
        [question] The question
        [closes_at] The closing time
        [rule] The rule for when people disagree
        [shortlist] Places on the shortlist
        [min_questions] Fewest questions for each person
        [max_questions] Most questions for each person
        [tolerance] The shortfall that counts as settled
        [expected] People expected
        [what_if] Made-up options are allowed
        [table_only] Only the table counts
        [fixed_weights] The published weights are fixed
        [personal_links_only] Only personal links admit people
        [goal] Whose result is sought
        [model] The model of preferences
       *[other] The setting “{ $field }”
    }

## The report

report-nothing = There is nothing to report until someone has answered.
report-writing = Writing the report…
report-fit-to-send = The report names no participant and shows nobody’s own priorities, so it can be sent on.
report-print = Print or save as PDF
report-heading = Decision report · { $day }
report-finalised = This result is final. It is stored as it stood, and can no longer be changed.
report-provisional = People are still answering, so this may change.
report-first = The first { $shown } of { $count }.
method-title = How this was decided
method-who =
    { $people ->
        [one] One person of the { $joined } who joined compared options two at a time.
       *[other] { $people } of the { $joined } people who joined compared options two at a time, and gave { $answers } answers.
    }
method-how = From the answers, eitheror estimated what matters to each person, allowing for slips, and combined them by the rule “{ $rule }”.
method-how-points = From the answers, eitheror estimated each person’s points, allowing for slips, and took their average.
method-rated = Each person rated the alternatives on { $criteria }, and their own ratings were used with their own priorities.
method-weight = { $name } { $share }
method-weights-fixed = The published weights were fixed, so the answers could not move them: { $weights }.
method-weights-start = The published weights were only a start, which the answers could move: { $weights }.
method-table-only = Only what the table holds was allowed to count.
method-budget = The budget was { $limit }.
method-at-least = { $name } had to be at least { $value }.
method-at-most = { $name } had to be at most { $value }.
method-levels = For { $name }, only these were allowed: { $levels }.
method-scale = A score runs from 0, the worst on everything, to 100, the best on everything.
method-scale-list = A score runs from 0 to 100. It says how much the group likes an option beside the others on this list.
method-ranges = A likely range holds the true figure nine times in ten.
