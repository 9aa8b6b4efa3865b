"""What people make of one column: its curve, the worth of its levels, and their ideals."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.joint import Joint
from eitheror.decision.standings import interval
from eitheror.explanations.people import some_tastes
from eitheror.explanations.records import Ideals, LevelWorths, ValueCurve
from eitheror.explanations.wording import Wording, points
from eitheror.models.utility import Draws, UtilityModel

CURVE_POINTS = 9  # about as many as a curve has knots
CLEAR = 0.8  # the share of draws that must agree before a sentence claims something
MOST = 0.6  # of the people: doubt alone lifts one half of an even split over 50%
LEAST_BEND = 0.03  # of a curve's height, on average: a smaller one cannot be seen
LEAST_PEAK = 0.1  # of a curve's height, above both of its ends
FLAT = 1e-4  # of the value scale: the shape of a lower curve is rounding error


def explain_curve(words: Wording, joint: Joint, column: int) -> ValueCurve:
    draws = joint.as_draws(joint.mean_tastes)
    criterion, amounts = draws.model.criteria[column], _amounts(draws.model, column)
    if criterion.direction == "min" and criterion.ideal is None:
        amounts = amounts[::-1]
    straight, gains = np.linspace(0, 1, len(amounts)), draws.curve(column, amounts)
    gains = gains[np.ptp(gains, axis=1) > FLAT]
    curves = (gains - gains.min(1, keepdims=True)) / np.ptp(gains, axis=1)[:, None] if len(gains) else straight[None]
    bends, rises = (curves - straight).mean(1), curves[:, -1] > curves[:, 0]
    signs = {
        "peaked": curves[:, [0, -1]].max(1) < 1 - LEAST_PEAK,
        "falling": ~rises,
        "diminishing": rises & (bends > LEAST_BEND),
        "growing": rises & (bends < -LEAST_BEND),
    }
    shape = next((shape for shape, seen in signs.items() if seen.mean() >= CLEAR), "straight")
    name = words.criteria[column]
    if criterion.ideal is not None:
        sentence = words.say("why-curve-set", criterion=name, amount=words.amount(column, criterion.ideal))
    elif shape in ("peaked", "falling"):
        plain = _plain_amounts(joint, column)
        best = float(plain[draws.curve(column, plain).mean(0).argmax()])
        sentence = words.say("why-curve-best", criterion=name, amount=words.amount(column, best))
    else:
        sentence = words.say("why-curve", criterion=name, shape=shape)
    value, low, high = (line.tolist() for line in interval(curves))
    return ValueCurve(column, criterion.name, amounts.tolist(), value, low, high, shape, sentence)


def explain_levels(words: Wording, draws: Draws, column: int) -> LevelWorths:
    """A level beyond those of the table is worth as much as the nearest that is in it: no answer speaks of it."""
    criterion, scale = draws.model.criteria[column], draws.model.scale
    levels = np.arange(len(criterion.levels)).clip(scale.low[column], scale.high[column])
    worths = draws.curve(column, levels)
    worst, best = int(worths.mean(0).argmin()), int(worths.mean(0).argmax())
    worths -= worths[:, [worst]]
    worth, low, high = (line.clip(0, 1).tolist() for line in interval(worths))
    ends = {"best": criterion.levels[int(levels[best])], "worst": criterion.levels[int(levels[worst])]}
    message = "why-levels" if (worths[:, best] > FLAT).mean() >= CLEAR else "why-levels-unclear"
    sentence = words.say(message, criterion=words.criteria[column], points=points(worth[best]), **ends)
    return LevelWorths(column, criterion.name, worth, low, high, sentence)


def explain_ideals(words: Wording, joint: Joint, column: int) -> Ideals:
    model, tastes, amounts = joint.candidates.model, some_tastes(joint), _plain_amounts(joint, column)
    best = joint.as_draws(tastes.reshape(-1, model.size)).curve(column, amounts).argmax(1)
    shares = np.bincount(best, minlength=len(amounts)) / len(best)
    likeliest = np.argsort(-shares, kind="stable")[:2]
    first, second = (words.amount(column, float(amounts[place])) for place in likeliest[[0, -1]])
    message = "why-ideal" if shares[likeliest[0]] > MOST else "why-ideals"
    sentence = words.say(
        message, criterion=words.criteria[column], first=first, second=second, count=len(joint.weights)
    )
    return Ideals(column, model.criteria[column].name, amounts.tolist(), shares.tolist(), sentence)


def _amounts(model: UtilityModel, column: int) -> Floats:
    """From the column's least to its most, with its ideal among them."""
    criterion, low, high = model.criteria[column], model.scale.low[column], model.scale.high[column]
    amounts = np.linspace(low, high, max(int(high - low) + 1, 2) if criterion.levels else CURVE_POINTS)
    if criterion.ideal is None or not low < criterion.ideal < high:
        return amounts
    return np.union1d(amounts, [criterion.ideal])


def _plain_amounts(joint: Joint, column: int) -> Floats:
    """Amounts that a sentence can name: the table's own where it has few, or else rounded ones along the column."""
    model, cells = joint.candidates.model, joint.candidates.table[:, column]
    amounts, own, criterion = _amounts(model, column), np.unique(cells[~np.isnan(cells)]), model.criteria[column]
    if criterion.levels or not np.ptp(amounts):
        return amounts
    if 1 < len(own) <= CURVE_POINTS:
        return own
    return np.unique(amounts.round(1 - int(np.floor(np.log10(np.ptp(amounts))))))
