"""An agent that prefers whichever side scores higher by its own weights.

Usage: python agent.py http://127.0.0.1:8000 JOIN_CODE 0.7 0.2 0.1
Give one weight for each column, for a unit of its values, and a negative one where less is better.
"""

import sys

from eitheror_service.client import Agent, Client, Decision, Question

url, join_code, *weights = sys.argv[1:]


def decide(question: Question) -> Decision:
    left, right = (
        sum(float(weight) * (value or 0) for weight, value in zip(weights, side.values, strict=True))
        for side in (question.left, question.right)
    )
    return "equal" if left == right else "left" if left > right else "right"


with Client(url) as client:
    token = client.join(join_code, "Python agent").token
print(f"Done after {Agent(url, token).run(decide).answered} answers.")
