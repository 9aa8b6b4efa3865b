### The participant’s page, and the controls that every page shares.

## Shared controls

language = Language
loading = Loading…
try-again = Try again
cancel = Cancel
dismiss = Dismiss
offline = No connection. Trying again…
server-unreachable = The server cannot be reached. Check your connection.
request-malformed = Something that you entered cannot be used, so nothing was changed. Check it and try again.
session-untitled = A group decision
link-copy = Copy
link-copied = Copied
select-placeholder = Choose…
field-missing = Fill this in.
field-not-a-number = Enter a number.
field-at-least = Enter { $least } or more.
field-at-most = Enter { $most } or less.
field-step =
    { $step ->
        [1] Enter a whole number.
       *[other] Enter a number in steps of { $step }.
    }
# $noun names what is listed, in the plural.
pager-search = Search { $noun }
pager-previous = Previous { $noun }
pager-next = Next { $noun }
pager-range = { $first }–{ $last } of { $count }
pager-none = None found
money = { $currency }{ $amount }
percentage = { $amount }%
# Ends a list that is cut short: “A, B and 3 more”.
list-rest = { $count } more
back = Back
needs-javascript = eitheror needs JavaScript.
browser-too-old = This browser is too old for eitheror. Update it, or open this link on another device. It needs Safari 15.4 (iOS 15.4), Chrome 108, Firefox 101 or later.

## Joining

join-title = Join a decision
join-code = The code on the screen
join-continue = Continue
join-how = You will see two options at a time, and tap the one you prefer. There are no wrong answers.
join-closed = This session is closed, so it takes no more answers.
join-anonymous = This session is anonymous. Your name is not asked, and no times are kept.
join-name = Your name
join-name-hint = Only the facilitator sees your name and your answers.
join-rather-not = I would rather not say
join-segments-hint = This is optional. It lets the result be compared between groups of three people or more.
join-start = Start
join-again = Join again
twice-title = Are you { $name }?
twice-text = Someone has joined on this device under that name. If that was you, your answers move to your personal link, so that you count once.
twice-same = Yes, that was me
twice-other = No, that was someone else
closes-at = Open until { $time }.
introduction-open = About this decision
removed-title = You were removed from this session
removed-text = The facilitator removed you. Your answers were deleted and no longer count. If this is a mistake, tell the facilitator.
lapsed-title = This link no longer works
lapsed-text = The session may have been deleted, or the link may be incomplete. Ask the facilitator for a new one.

## Questions

progress-label = Progress
progress-question = Question { $number }
# $position is the message above.
progress-position = { $position } of at most { $most }
question-default = Which would you rather have?
question-weights = Which should rank higher?
question-stakeholders = Which is better all round?
question-again = The result is not settled after all, and another answer from you would help.
question-slow = One moment…
question-choosing = Choosing your question…
hint-all-you-know = Go by these lines and anything else you know about them.
hint-lines-only = Go by these lines alone.
hint-what-if = A “what-if” is made up, to learn what matters to you.
hint-alike = Assume that the two are alike in every other way.
hint-cases = Both cases are made up. Assume that they are alike in every other way.
hint-scenarios = Only one of these futures will come true, and nobody knows which. Weigh them all, not just the one you expect.
hint-stakeholders = Answer for the whole organisation, not for your own team. Each line shows how one group would fare.
reply-choose = Choose { $letter }
reply-strongly = Strongly { $letter }
reply-equal = About equal
reply-undo = Undo
reply-skip = Skip
key-left = left
key-right = right
key-shift = Shift
key-strongly = strongly
key-equal = equal
key-skip = skip
key-undo = undo

## Cards

side-hidden = Option { $number }
side-case = Case { $letter }
side-portfolio = Portfolio { $letter }
side-what-if = What-if { $letter }
side-only = Only here: { $names }
side-cost = Costs { $cost } of { $limit }
cards-in-both =
    { $count ->
        [one] { $count } item in both portfolios
       *[other] { $count } items in both portfolios
    }
cards-same = The same in both: { $names }
cards-more = More below
cards-meanings = What the lines mean
line-scenario = { $name } ({ $share } likely)
line-stakeholder = { $name } (counts { $share })
cell-unknown = Not known
cell-not-rated = Not rated
cell-range = { $low } to { $high }
lead-better = better
lead-points = more points
lead-more = { $amount } more
lead-less = { $amount } less
lead-closer = closer to { $ideal }

## Ratings

ratings-how = First, rate each one as you see it. You can change a rating later.
ratings-how-later = Each change is saved at once, and counts toward the result.
ratings-position = { $number } of { $count }
ratings-unknown = Don’t know
ratings-previous = Previous
ratings-next = Next
ratings-jump = Go to
ratings-saving = Saving…
ratings-saved = Saved
ratings-missing =
    { $count ->
        [one] { $count } rating is still empty. It counts as “Don’t know”.
       *[other] { $count } ratings are still empty. They count as “Don’t know”.
    }
ratings-start = Go on to the questions
ratings-done = Done
ratings-open = Change your ratings

## The review

review-open = Review your answers
review-title = Your answers
review-change = Change
review-change-label = Change answer { $number }
# $said is one of the four messages that start with “said”.
review-changing = { $said }. That answer stands until you give a new one.
review-conflict = Goes against your other answers
review-pair = { $left } or { $right }
review-only = Only here
review-cost = Budget
review-both = In both: { $names }
said-chose = You chose { $name }
said-strongly = You strongly preferred { $name }
said-equal = You found them about equal
said-skip = You skipped this one

## The end

end-thanks = That’s all, thank you
end-closed = This session is closed
end-stopped = Your questions stopped early
end-failure = The server could not work out your next question. Every answer is kept, and the facilitator can make it try again.
end-saved =
    { $count ->
        [0] You gave no answers.
        [one] We have saved your answer.
       *[other] We have saved your { $count } answers.
    }
end-skipped =
    { $count ->
        [one] You skipped { $count } question.
       *[other] You skipped { $count } questions.
    }
end-hidden = The group’s result appears here when the facilitator shows it.
end-undo = Undo your last answer
end-no-result = There is no result, since nobody has answered.
hand-over = Hand this device to someone else
hand-over-question = Let someone else join on this device? Your answers still count, but you will not see them here again.
own-working = Working out what your answers suggest…
own-nothing = You skipped every question, so there is nothing to say about what you prefer.
own-rough =
    { $count ->
        [one] What follows is a rough estimate from a single answer. It may not match what you would pick yourself.
       *[other] What follows is a rough estimate from { $count } answers. It may not match what you would pick yourself.
    }
own-with-group = Now that the results are shown, your own estimate also draws on what the others answered. It may differ from what you saw before.
own-priorities = What matters to you
own-risk = How you weigh the worst case
own-ranking = Your own ranking
own-points = Your own points
comment-label = Anything to add? (optional)
comment-named = Only the facilitator sees your comment, with your name.
comment-anonymous = Only the facilitator sees your comment, without your name. What you write could still give you away.
comment-send = Send the comment
comment-sent = Your comment is saved.
