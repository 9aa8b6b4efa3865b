"""A participant's `State`, from the fields that the script returns and publishes."""

import json
from typing import Any

from eitheror.language import ENGLISH
from eitheror_service.errors import Refusal


def read_state(fields: str | bytes, language: str = ENGLISH) -> dict[str, Any]:
    state: dict[str, Any] = {"question": None, "last_question_id": None, "result_version": None, "error": None}
    state |= json.loads(fields)
    if "pair" in state:
        state["question"] = {"id": state.pop("question_id"), **json.loads(state.pop("pair"))}
    if state["status"] == "failed":
        failure = Refusal("computation_failed", reason="next-question-failed").notice_in(language)
        state |= {"status": "done", "error": failure.model_dump()}
    return state
