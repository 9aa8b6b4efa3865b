"""Replays real people's answers to the engine and to simple peers: python -m benchmarks.people STUDIES

STUDIES is a folder as `benchmarks.studies` describes. Regret is 0 for a person's favourite and 1 for the row that they
like least. A group's is that of its members' mean. Every question is about two real rows.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from benchmarks.studies import Study, read_studies
from eitheror import Elicitation, Group
from eitheror.arrays import Floats, Ints

MOST_PEOPLE = 150  # of one study
MEMBERS, ROUNDS = 12, 8
HALF_VOTES = {"left": (1, 1), "right": (-1, -1), "equal": (1, -1)}


def alone(study: Study, person: int) -> list[float]:
    """The mean regret over as many questions as a knockout needs, ours and its own. Then, once finished: the
    questions, the regret, whether it is their favourite, and the stated chance of that."""
    me, regret, ours, ended = Elicitation(study.problem, what_if=False, seed=person), 1 - study.worth[person], [], None
    while ended is None or len(ours) < study.rows - 1:
        if question := me.ask():
            me.tell(question, study.reply(person, question))
        result = me.result()
        ours.append(regret[result.best])
        if ended is None and me.finished():
            ended = [len(me.answers), ours[-1], ours[-1] == 0, result.probability_best[result.best]]
    leader, *rivals = np.random.default_rng(person).permutation(study.rows)
    theirs = [regret[leader := rival if study.choice(person, leader, rival) == "right" else leader] for rival in rivals]
    return [float(np.mean(ours[: study.rows - 1])), float(np.mean(theirs)), *ended]


def our_leaders(study: Study, people: Ints, seed: int) -> list[int]:
    group, leaders = Group(study.problem, map(str, people), what_if=False, seed=seed), []
    for _ in range(ROUNDS):
        for person in people:
            if question := group.ask(str(person)):
                group.tell(str(person), question, study.reply(person, question))
        leaders.append(group.result().best)
    return leaders


def bradley_terry(winners: Floats) -> tuple[Floats, Floats]:
    """From half votes × rows of +1 and −1: the mode and covariance of the strengths under a standard normal prior."""
    strengths = np.zeros(winners.shape[1])
    for _ in range(8):
        upset = expit(-winners @ strengths)
        covariance = np.linalg.inv(np.eye(len(strengths)) + winners.T * (upset * (1 - upset)) @ winners / 2)
        strengths += covariance @ (upset @ winners / 2 - strengths)
    return strengths, covariance


def pooled_leaders(study: Study, people: Ints, seed: int) -> list[int]:
    """One Bradley–Terry model of all votes. Each person gets the best pair, new to them, under a posterior draw."""
    rng, pairs, unit = np.random.default_rng(seed), np.transpose(np.triu_indices(study.rows, 1)), np.eye(study.rows)
    halves, fresh, leaders = list[Floats](), np.ones((len(people), len(pairs)), bool), []
    strengths, covariance = bradley_terry(np.zeros((0, study.rows)))
    for _ in range(ROUNDS):
        for member in range(len(people)):
            draw = rng.multivariate_normal(strengths, covariance)
            pair = int(np.where(fresh[member], draw[pairs].sum(1), -np.inf).argmax())
            fresh[member, pair], (left, right) = False, pairs[pair]
            signs = HALF_VOTES[study.choice(people[member], left, right)]
            halves += [sign * (unit[left] - unit[right]) for sign in signs]
        strengths, covariance = bradley_terry(np.array(halves))
        leaders.append(int(strengths.argmax()))
    return leaders


def in_groups(study: Study, seed: int) -> list[float]:
    """The mean regret over the rounds: ours, and the pooled model's."""
    people = np.random.default_rng([seed, 2]).choice(len(study.worth), MEMBERS, replace=False)
    worth = study.worth[people].mean(0)
    return [worth.max() - worth[method(study, people, seed)].mean() for method in (our_leaders, pooled_leaders)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("studies", type=Path)
    parser.add_argument("--groups", type=int, default=100)
    given = parser.parse_args()
    print("| Study | Alone | Knockout | Questions | Regret then | Favourite, stated | Group | Pooled votes |")
    with threadpool_limits(1):
        for each in read_studies(given.studies):
            lone = np.mean([alone(each, person) for person in range(min(len(each.worth), MOST_PEOPLE))], 0)
            groups = np.mean([in_groups(each, seed) for seed in range(given.groups)], 0)
            row = "| {} | {:.3f} | {:.3f} | {:.1f} | {:.3f} | {:.0%}, {:.0%} | {:.3f} | {:.3f} |"
            print(row.format(each.name, *lone, *groups), flush=True)
