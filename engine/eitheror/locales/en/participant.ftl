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
