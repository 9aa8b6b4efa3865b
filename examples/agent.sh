#!/usr/bin/env bash
# An agent with curl alone. It prefers the side whose first value is higher.
# Usage: agent.sh http://127.0.0.1:8000 JOIN_CODE
set -euo pipefail
api="$1/api/v1"

call() { curl --silent --show-error --fail-with-body --retry 5 --retry-connrefused "$@"; }
# The Nth value (the first by default) of a key in the JSON on standard input. Use jq where you have it.
field() { grep -oE "\"$1\": ?\[?\"?[^]\",}]+" | sed -nE "${2:-1}s/^[^:]+: ?\[?\"?//p"; }

token=$(call "$api/join" --data "{\"join_code\": \"$2\", \"name\": \"curl agent\"}" | field token)
me=(--header "Authorization: Bearer $token")
version=-1
while state=$(call "${me[@]}" "$api/me?after=$version&wait=25"); do
  version=$(field version <<<"$state")
  case $(field status <<<"$state") in
    asking)
      choice=$(awk -v left="$(field values 1 <<<"$state")" -v right="$(field values 2 <<<"$state")" \
        'BEGIN { print (left == right ? "equal" : left > right ? "left" : "right") }')
      call "${me[@]}" "$api/me/answers" --output /dev/null \
        --data "{\"question_id\": \"$(field id <<<"$state")\", \"choice\": \"$choice\"}"
      ;;
    rating) # this agent rates nothing, and goes on to the questions
      call "${me[@]}" "$api/me/ratings" --data '{"done": true}'
      ;;
    done | closed)
      echo "Done after $(field answered <<<"$state") answers."
      exit 0
      ;;
  esac
done
exit 1
