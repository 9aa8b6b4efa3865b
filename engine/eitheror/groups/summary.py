"""What a member's step needs to know of the group: its camps, and what hangs on one member's taste."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.results import Result
from eitheror.decision.rules import RULES
from eitheror.decision.standings import mean_over_draws
from eitheror.groups.camps import Mixtures
from eitheror.groups.joint import Joint
from eitheror.groups.leaning import Leaning
from eitheror.models.utility import TasteSpace

CONTENDERS = 24
REGRETS = np.linspace(0, 1, 12, dtype=np.float32) ** 2  # closer together where most regrets lie
MOST_PROBES = 1_000  # draws × members that measure the response


@dataclass(frozen=True, eq=False)
class Summary:
    """Its size does not depend on the members, and it holds no row numbers, so it stays usable after an edit.

    `table` holds the values of the options in contention, of which the first `wanted` are selected at present.
    `welfare` and `chances` are their expected worth to the group and their chances of changing sides.
    `response[o, k]` is what a member of average weight adds to option o's loss with a regret of `REGRETS[k]`.
    `doubt` is the variance of the differences in welfare, and `loss` the group's expected loss.
    """

    members: int
    mean_weight: float
    loss: float
    doubt: float
    wanted: int
    table: Floats
    welfare: Floats
    chances: Floats
    response: Floats
    camps: Ints
    shares: Floats
    tilt: Floats
    covariance: Floats
    expected: Floats
    peak: Floats

    @property
    def mixtures(self) -> Mixtures:
        return Mixtures(self.camps, self.shares)

    @property
    def leaning(self) -> Leaning:
        return Leaning(self.tilt, self.covariance, self.expected, self.peak)

    def features(self, space: TasteSpace) -> Floats:
        return _features(self, space)

    def to_bytes(self) -> bytes:
        return json.dumps(vars(self) | {"release": _release()}, default=_plain, separators=(",", ":")).encode()


@lru_cache(maxsize=16)
def _features(summary: Summary, space: TasteSpace) -> Floats:
    return space.features(summary.table)


@cache
def _release() -> str:
    return version("eitheror")


def _plain(array: Floats) -> object:
    return array.tolist()


_TYPES = {"table": float, "camps": int}


@lru_cache(maxsize=64)
def read_summary(data: bytes) -> Summary | None:
    """None for another release's, whose camps and traits may mean something else."""
    fields = json.loads(data)
    if fields.pop("release") != _release():
        return None
    arrays: dict[str, Floats] = {
        name: np.array(value, _TYPES.get(name, np.float32)) for name, value in fields.items() if isinstance(value, list)
    }
    return Summary(**fields | arrays)


def summarise_group(joint: Joint, rule: str, result: Result, members: int, mean_weight: float) -> Summary:
    welfare = joint.welfare(rule)
    options, wanted = _contenders(welfare, len(result.selection))
    welfare = welfare[:, options]
    chances = _chances(welfare, wanted)
    return Summary(
        members=members,
        mean_weight=mean_weight,
        loss=result.expected_loss,
        doubt=doubt_of(welfare.T, chances),
        wanted=wanted,
        table=joint.menu.table[options],
        welfare=welfare.mean(0, dtype=float).round(6),
        chances=chances.round(5),
        response=_response(joint, rule, options).astype(float).round(8),
        camps=joint.common.mixtures.camps,
        shares=joint.common.mixtures.shares.astype(float).round(4),
        **{name: array.astype(float).round(4) for name, array in vars(joint.common.leaning).items()},
    )


def doubt_of(worth: Floats, chances: Floats) -> float:
    """The variance of the options' differences, from options × draws, with the options weighted by `chances`."""
    gaps = worth - chances @ worth
    gaps -= mean_over_draws(gaps)[:, None]
    return float(chances @ mean_over_draws(gaps * gaps))


def _contenders(welfare: Floats, size: int) -> tuple[Ints, int]:
    """The options nearest to the cut, best first, and how many of them are above it. A full ranking has no cut."""
    order = np.argsort(-welfare.mean(0), kind="stable")
    if size >= len(order):
        return order[:CONTENDERS], len(order[:CONTENDERS])
    inside, outside = order[:size][-CONTENDERS // 2 :], order[size:]
    gaps = welfare[:, inside[-1:]] - welfare[:, outside]
    nearest = np.argsort(gaps.mean(0) / (gaps.std(0) + 1e-9), kind="stable")[: CONTENDERS - len(inside)]
    return np.concatenate([inside, outside[np.sort(nearest)]]), len(inside)


def _chances(welfare: Floats, wanted: int) -> Floats:
    """How often each option is one of the two beside the cut."""
    if wanted == welfare.shape[1]:
        return np.full(wanted, 1 / wanted)
    beside = np.argsort(-welfare, 1)[:, wanted - 1 : wanted + 1]
    return np.asarray(np.bincount(beside.ravel(), minlength=welfare.shape[1]) / beside.size)


def _response(joint: Joint, rule: str, options: Ints) -> Floats:
    """Put a stand-in with each given regret in place of one member, and watch the rule's loss."""
    members = len(joint.weights)
    draws = min(max(MOST_PROBES // members, 4), 48)
    regrets = np.ascontiguousarray(joint.regrets(options, joint.picks[:draws]))
    replaced = np.argsort(np.abs(joint.weights - 1 / members), kind="stable")
    replaced = replaced[np.isclose(joint.weights[replaced], joint.weights[replaced[0]])]
    losses = []
    for regret in REGRETS:
        regrets[np.arange(draws), :, np.resize(replaced, draws)] = regret
        losses.append(RULES[rule].loss(regrets, joint.weights))
    added = np.stack(losses, -1)
    return np.asarray((added - added[..., :1]).mean(0) / (members * joint.weights[replaced[0]]))
