"""Simulated participants on real Socket.IO connections, light enough to run by the thousand."""

import asyncio
import time
from typing import Any, Self

import aiohttp
import numpy as np
import socketio

from benchmarks.cluster import ADMIN_KEY
from eitheror_service.client import Client
from eitheror_service.messages.sessions import Opened

NOISE = 0.05
PATIENCE_SECONDS = 60


def random_problem(rows: int, columns: int, seed: int = 0) -> dict[str, Any]:
    """Rows on a sphere, so that none beats another outright."""
    table = np.sqrt(np.random.default_rng(seed).dirichlet(np.ones(columns), rows))
    return {
        "criteria": [{"name": f"Column {column}", "direction": "max"} for column in range(columns)],
        "alternatives": [{"name": f"Row {row}", "values": values} for row, values in enumerate(table.tolist())],
    }


def open_session(url: str, seed: int, questions: int = 25) -> Opened:
    """100 alternatives × 5 criteria, in which everyone is asked the same number of questions."""
    with Client(url, ADMIN_KEY) as admin:
        settings = {"min_questions": questions, "max_questions": questions}
        return admin.open_session("Benchmark", random_problem(100, 5, seed), settings)


class Person:
    def __init__(self, seed: int) -> None:
        self.state: dict[str, Any] = {"version": 0, "status": "asking", "answered": 0, "question": {"id": 0}}
        self._rng = np.random.default_rng(seed)
        self._weights = self._rng.dirichlet(np.ones(5))
        self._states: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self._socket.on("state", self._states.put_nowait)

    @property
    def is_asked(self) -> bool:
        return bool(self.state["status"] == "asking")

    async def join(self, url: str, join_code: str) -> Self:
        async with aiohttp.request("POST", f"{url}/api/v1/join", json={"join_code": join_code}) as response:
            token = (await response.json())["token"]
        await self.connect(url, token)
        await self._await_state(0)
        return self

    async def connect(self, url: str, token: str = "") -> Self:
        await self._socket.connect(url, auth={"token": token}, transports=["websocket"], wait_timeout=PATIENCE_SECONDS)
        return self

    async def answer(self) -> float:
        """Seconds from sending the answer to having its acknowledgement and the next question."""
        question = self.state["question"]
        gap = (
            self._weights @ np.subtract(question["left"]["values"], question["right"]["values"])
            if "left" in question
            else 0
        )
        answer = {"question_id": question["id"], "choice": "left" if gap + NOISE * self._rng.normal() > 0 else "right"}
        started = time.perf_counter()
        acknowledgement = await self._socket.call("answer", answer, timeout=PATIENCE_SECONDS)
        if "error" in acknowledgement:
            raise RuntimeError(acknowledgement["error"])
        await self._await_state(acknowledgement["answered"])
        return time.perf_counter() - started

    async def answer_all(self, most: int = 25) -> list[float]:
        return [await self.answer() for _ in range(most) if self.is_asked]

    async def leave(self) -> None:
        await self._socket.disconnect()

    async def _await_state(self, answered: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (state := await self._states.get())["answered"] < answered or state["status"] == "thinking":
                pass
        self.state = state
