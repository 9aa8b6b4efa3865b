"""BoTorch's recipe for pairwise preferences: a PairwiseGP, and questions by EUBO. Needs the `botorch` extra."""

import warnings
from contextlib import suppress
from itertools import combinations
from typing import Any

import numpy as np
import torch
from botorch.acquisition.preference import AnalyticExpectedUtilityOfBestOption
from botorch.exceptions import ModelFittingError
from botorch.fit import fit_gpytorch_mll
from botorch.models.pairwise_gp import PairwiseGP, PairwiseLaplaceMarginalLogLikelihood

from benchmarks.population import Person

HOPEFULS = 30  # EUBO over all pairs of rows would be ten times slower


def elicit(person: Person, seed: int, questions: int) -> list[tuple[float, float]]:
    """It states no loss. Scenarios are sorted, which tells it that only the ranks of the payoffs count."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    table = person.table
    points = torch.tensor(table if person.case.kind == "criteria" else np.sort(table))
    pair, outcomes = torch.randperm(len(table))[:2], []
    history = [(person.regret((int(table.sum(1).argmax()),)), np.nan)]
    with warnings.catch_warnings(action="ignore"):
        for _ in range(questions):
            choice, _strong = person.answer(table[int(pair[0])], table[int(pair[1])], graded=False)
            outcomes.append(pair if choice == "left" else pair.flip(0))
            best, pair = _recommend_and_ask(_fit(points, torch.stack(outcomes)), points)
            history.append((person.regret((best,)), np.nan))
    return history


def _fit(points: Any, outcomes: Any) -> Any:
    compared, comparisons = outcomes.unique(return_inverse=True)
    model = PairwiseGP(points[compared], comparisons)
    with suppress(ModelFittingError):
        fit_gpytorch_mll(PairwiseLaplaceMarginalLogLikelihood(model.likelihood, model))
    return model.eval()


def _recommend_and_ask(model: Any, points: Any) -> tuple[int, Any]:
    with torch.no_grad():
        belief = model.posterior(points)
        hopefuls = (belief.mean + belief.variance.sqrt()).flatten().topk(HOPEFULS).indices
        pairs = torch.tensor(list(combinations(hopefuls.tolist(), 2)))
        return int(belief.mean.argmax()), pairs[AnalyticExpectedUtilityOfBestOption(model)(points[pairs]).argmax()]
