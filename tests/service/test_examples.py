import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("program", "file"), [(sys.executable, "agent.py"), ("node", "agent.mjs"), ("bash", "agent.sh")]
)
def test_an_example_agent_gets_the_van_with_the_range(stack, program, file):
    session = stack.open()
    output = subprocess.check_output(
        [program, EXAMPLES / file, stack.url, session.join_code, "0.9", "0.05", "0.05"], text=True
    )
    result = session.get("/result")
    assert output == f"Done after {result['answers_counted']} answers.\n"
    assert result["names"][result["best"]] == "Alder"
