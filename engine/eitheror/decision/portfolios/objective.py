"""A taste, w · g(scores), as linear constraints. Concave parts need no switches, so they solve fastest."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from eitheror import capacities
from eitheror.arrays import Floats
from eitheror.models.basis import KNOTS, Basis, Games, Linear, Ramps, Tails
from eitheror.problem.portfolios.program import Program

NEGLIGIBLE = 1e-9  # a weight far below the solver's tolerances, which needs no variable
ROUGH_SHORTFALLS = 120  # tails × columns, each a variable and a constraint: up to ten columns, none is merged


def add_taste(program: Program, scores: Sequence[int], basis: Basis, weights: Floats, rough: bool) -> None:
    """`scores` are the variables that hold the portfolio's score on each column. A rough form gives no bound."""
    minima: dict[tuple[int, ...], float] = defaultdict(float)
    for block, span in basis.spans.items():
        own = weights[span].astype(float)
        if isinstance(block, Linear):
            for score, weight in zip(scores, own, strict=True):
                minima[score,] += weight
        elif isinstance(block, Games):
            _gather_minima(minima, scores, block, own)
        elif isinstance(block, Ramps):
            for score, rises in zip(scores, own.reshape(-1, block.columns).T, strict=True):
                _add_curve(program, score, rises)
        elif isinstance(block, Tails):
            _add_tails(program, scores, block, own, ROUGH_SHORTFALLS // block.columns if rough else block.columns)
        else:
            raise NotImplementedError(f"The solver has no linear form for {type(block).__name__}.")
    for members, mass in minima.items():
        if abs(mass) > NEGLIGIBLE:
            _add_minimum(program, members, mass)


def _gather_minima(minima: dict[tuple[int, ...], float], scores: Sequence[int], block: Games, weights: Floats) -> None:
    """A Choquet integral is the sum over subsets of their Möbius mass times their least score."""
    subsets = capacities.members(block.arity).astype(bool)
    wins = [[any(subset[list(team)].all() for team in game) for subset in subsets] for game in block.games]
    masses = np.array([capacities.to_mobius(np.array(each, float)) for each in wins])
    for players, own in zip(np.array(scores)[block.subsets], weights.reshape(len(wins), -1).T @ masses, strict=True):
        for subset, mass in zip(subsets[1:], own[1:], strict=True):
            minima[tuple(players[subset].tolist())] += mass


def _add_minimum(program: Program, members: tuple[int, ...], mass: float) -> None:
    if len(members) == 1:
        program.gains[members[0]] += mass
        return
    lows, highs = zip(*(program.bounds[member] for member in members), strict=True)
    least = program.variable(min(lows), min(highs), mass)
    if mass > 0:
        for member in members:
            program.require({least: 1, member: -1}, at_most=0)
        return
    # With a negative mass the solver pushes `least` down, so one chosen member has to hold it up.
    switches = [program.switch() for _ in members]
    program.require(dict.fromkeys(switches, 1), at_least=1, at_most=1)
    for member, switch, high in zip(members, switches, highs, strict=True):
        slack = high - min(lows)
        program.require({least: 1, member: -1, switch: -slack}, at_least=-slack)


def _add_curve(program: Program, score: int, rises: Floats) -> None:
    """The score as the sum of its stretches between knots. Where the slope rises, the earlier must fill first."""
    if rises.sum() <= NEGLIGIBLE:
        return
    low, high = program.bounds[score]
    slopes, widths = rises / np.diff(KNOTS), np.diff(KNOTS)
    lows, highs = np.append(min(low, 0), 0 * widths[1:]), np.append(widths[:-1], widths[-1] + max(high - 1, 0))
    stretches = [program.variable(*each) for each in zip(lows, highs, slopes, strict=True)]
    program.require({score: -1} | dict.fromkeys(stretches, 1), at_least=0, at_most=0)
    if (np.diff(slopes) > NEGLIGIBLE).any():
        for place, (earlier, later) in enumerate(pairwise(stretches)):
            full = program.switch()
            program.require({earlier: 1, full: lows[place] - highs[place]}, at_least=lows[place])
            program.require({later: 1, full: -highs[place + 1]}, at_most=0)


def _add_tails(program: Program, scores: Sequence[int], block: Tails, weights: Floats, most: int) -> None:
    """The mean of the worst share α is the greatest r − E max(r − score, 0) / α over r (Rockafellar and Uryasev).

    Past `most` tails, neighbours are merged into one with their mean share.
    """
    chances = block.weights or [1 / block.columns] * block.columns
    lows, highs = zip(*(program.bounds[score] for score in scores), strict=True)
    for tails in np.array_split(np.arange(block.columns), min(most, block.columns)):
        if (weight := weights[tails].sum()) > NEGLIGIBLE:
            share = weights[tails] @ (tails + 1) / weight / block.columns
            level = program.variable(min(lows), max(highs), weight)
            for score, chance in zip(scores, chances, strict=True):
                shortfall = program.variable(0, np.inf, -weight * chance / share)
                program.require({shortfall: 1, level: -1, score: 1}, at_least=0)
