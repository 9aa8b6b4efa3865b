"""`eitheror simulate`: simulated participants, in this process or on a running server."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from eitheror.errors import InputError

if TYPE_CHECKING:
    from eitheror.problem import Problem


def simulate(
    participants: Annotated[int, typer.Option(min=1, max=500)] = 8,
    alternatives: Annotated[int, typer.Option(min=2, max=50_000, help="Rows of the random table.")] = 30,
    criteria: Annotated[int, typer.Option(min=2, max=50, help="Columns of the random table.")] = 5,
    rule: str = "mean",
    seed: Annotated[int, typer.Option(min=0)] = 0,
    url: Annotated[str | None, typer.Option(help="A running server. Without it, all runs in this process.")] = None,
    token: Annotated[
        str, typer.Option(envvar="EITHEROR_ADMIN_KEY", help="The admin key or a facilitator's token.")
    ] = "",
    session: Annotated[str | None, typer.Option(help="Join this session instead of opening one.")] = None,
) -> None:
    """Let simulated participants, who make mistakes, reach a decision."""
    import numpy as np

    from eitheror.problem import Problem

    # Points on a sphere: every row gives up something, so that tastes decide.
    table = np.abs(np.random.default_rng(seed).normal(size=(alternatives, criteria)))
    problem = Problem.from_array((100 * table / np.linalg.norm(table, axis=1, keepdims=True)).round(1))
    if url is None:
        _in_process(problem, participants, rule, seed)
    else:
        _on_server(problem, participants, rule, url, token, session)


def _in_process(problem: "Problem", participants: int, rule: str, seed: int) -> None:
    import numpy as np

    from eitheror.groups import Group
    from eitheror.simulation import SimulatedParticipant

    people = {
        str(number): SimulatedParticipant(problem, seed * participants + number, camp=2 * seed + (number % 3 == 2))
        for number in range(participants)
    }
    group = Group(problem, list(people), rule=rule, seed=seed)
    while asking := [(name, group.ask(name)) for name in people if not group.finished(name)]:
        for name, question in asking:
            if question is not None:
                choice, strong = people[name].answer(question)
                group.tell(name, question, choice, strong=strong)
    result = group.result()
    _report(problem.names[result.best], result.status, result.expected_loss, result.answers_counted, participants)
    hidden = np.mean([person.value(problem.values) for person in people.values()], 0)
    print(f"True loss, by the mean of their hidden tastes: {hidden.max() - hidden[result.best]:.4f}.")


def _on_server(problem: "Problem", participants: int, rule: str, url: str, token: str, session: str | None) -> None:
    from eitheror_service.client import ApiError, Client
    from eitheror_service.problems import spec_of

    try:
        with Client(url, token, patience=5) as client:
            session = session or client.open_session("Simulation", spec_of(problem), {"rule": rule}).id
            client.call("POST", f"/sessions/{session}/simulated", {"count": participants})
            while any(p.simulated and p.status in ("asking", "thinking") for p in client.participants(session)):
                time.sleep(0.5)
            result = client.result(session)
    except ApiError as error:
        raise InputError(str(error)) from None
    _report(result.names[result.best], result.status, result.expected_loss, result.answers_counted, participants)


def _report(best: str, status: str, loss: float, answers: int, participants: int) -> None:
    print(f"With {participants} simulated participants, the group chose {best!r} after {answers} answers.")
    print(f"Status: {status.replace('_', ' ')}. Expected loss: {loss:.4f}.")
