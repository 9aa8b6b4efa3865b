"""What a member's step needs to know of the group: what it has in common, and what its decision hangs on."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from importlib.metadata import version
from zlib import crc32

import numpy as np

from eitheror.acquisition.scores import VarianceScore
from eitheror.arrays import Floats, Ints
from eitheror.decision.group import GroupDecision
from eitheror.decision.points import PointsDecision
from eitheror.inference.population import Population
from eitheror.models.candidates import Candidates
from eitheror.models.gaussian_prior import WIDE, GaussianPrior, gaussian_prior

CONTENDERS = 24  # options at which questions aim
# On a wide table the choice needs only a floor under the largest weights, which would then be reported too low. So
# questions also aim at those weights, by this much beside the choice.
REASONS = 1.0
SAMPLED_MEMBERS = 50  # who stand for a crowd in the mean of the members' variances


@dataclass(frozen=True, eq=False)
class Summary:
    """Its size does not depend on the members, and it stays usable after most edits.

    `prior` names the release and the prior whose latents `packed` describes. `loss`, `enough`, `checking`, `duel` and
    `fewest` are the policy's. The options in contention are the `rows`, or for portfolios have the values `table`, and
    `chances` says how much each matters. `variance` is what is unknown of a typical member's values for them.
    """

    prior: str
    rule: str
    members: int
    mean_weight: float
    loss: float
    enough: bool
    checking: bool
    duel: list[int] | None
    fewest: int
    rows: list[int]
    table: list[list[float]]
    chances: list[float]
    variance: float
    packed: str

    @cached_property
    def population(self) -> Population:
        numbers = np.frombuffer(b64decode(self.packed), "<f4")
        size = round((np.sqrt(25 + 8 * len(numbers)) - 5) / 2)  # two vectors and a triangle
        root = np.zeros((size, size), np.float32)
        root[np.triu_indices(size)] = numbers[2 * size :]
        return Population(numbers[:size], root, numbers[size : 2 * size])

    def targets(self, candidates: Candidates, tastes: Floats) -> Floats:
        """Targets × draws: the quantities of one member's taste on which the group's decision hangs."""
        if candidates.model.for_points:
            return PointsDecision(candidates.model, tastes).worths
        rows, chances = np.array(self.rows), np.array(self.chances, np.float32)
        if self.table:
            values = candidates.model.features(self.table) @ tastes.T
        else:
            values = candidates.features[candidates.options(rows)] @ tastes.T
            chances = chances[candidates.are_running(rows)]
        # Under the mean only differences between the options matter. Other rules heed how far each is from the best.
        origin = (
            chances @ values / max(chances.sum(), 1e-12)
            if self.rule == "mean"
            else (candidates.features @ tastes.T).max(0)
        )
        targets = np.sqrt(chances)[:, None] * (values - origin)
        if len(candidates.model.criteria) <= WIDE:
            return np.asarray(targets)
        shares = candidates.model.importance(tastes).T
        shares *= shares.mean(1, keepdims=True)
        return np.vstack([targets, shares * np.sqrt(REASONS * targets.var(1).sum() / (shares.var(1).sum() + 1e-18))])

    def to_bytes(self) -> bytes:
        return json.dumps(
            {name: getattr(self, name) for name in self.__dataclass_fields__}, separators=(",", ":")
        ).encode()


@lru_cache(maxsize=16)
def read_summary(data: bytes, prior: GaussianPrior) -> Summary | None:
    """None for that of another release or another prior, whose latents mean something else."""
    fields = json.loads(data)
    return Summary(**fields) if fields.get("prior") == _name_of(prior) else None


@lru_cache(maxsize=16)
def _name_of(prior: GaussianPrior) -> str:
    return f"{_release()} {prior.root.shape} {crc32(prior.blocks.tobytes())}"


@cache
def _release() -> str:
    return version("eitheror")


def summarise(group: GroupDecision, population: Population, mean_weight: float) -> Summary:
    joint, judgement, candidates = group.joint, group.judgement, group.joint.candidates
    options: Ints = np.zeros(0, int)
    chances: Floats = np.zeros(0)
    if not isinstance(group.decision, PointsDecision):
        options, chances = _contenders(group.welfare(group.rule), group.decision.standings.size)
    numbers = np.concatenate([population.mean, population.own, population.root[np.triu_indices(len(population.mean))]])
    summary = Summary(
        prior=_name_of(gaussian_prior(candidates.model)),
        rule=group.rule,
        members=len(group.logs),
        mean_weight=mean_weight,
        loss=judgement.answerable_loss,
        enough=judgement.enough,
        checking=judgement.checking,
        duel=None if judgement.due_duel is None else list(judgement.due_duel),
        fewest=group.fewest or 0,
        rows=candidates.rows[options].tolist(),
        table=candidates.table[options].tolist() if candidates.model.summed else [],
        chances=chances.round(5).tolist(),
        variance=0.0,
        packed=b64encode(numbers.astype("<f4").tobytes()).decode(),
    )
    members = np.argsort(-joint.weights, kind="stable")[:SAMPLED_MEMBERS]
    variances = [VarianceScore(summary.targets(joint.table_of(m), joint.tastes[:, m])).variance for m in members]
    return replace(summary, variance=float(np.mean(variances * (joint.weights[members] * len(joint.weights)) ** 2)))


def _contenders(welfare: Floats, size: int) -> tuple[Ints, Floats]:
    """The options nearest to the cut, and how often each is beside it. A full ranking has no cut, and all matter."""
    order = np.argsort(-welfare.mean(0), kind="stable")
    if size >= len(order):
        return order[:CONTENDERS], np.ones(len(order[:CONTENDERS]))
    beside = np.argpartition(-welfare, (size - 1, size), 1)[:, size - 1 : size + 1]
    counts = np.bincount(beside.ravel(), minlength=len(order))
    options = np.argsort(-counts, kind="stable")[: min(CONTENDERS, np.count_nonzero(counts))]
    return options, counts[options] / beside.size
