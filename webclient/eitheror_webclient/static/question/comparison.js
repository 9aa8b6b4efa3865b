// What tells the two sides of a question apart.
import { comparedColumns } from "../results/aim.js";
import { amount, cell, percent } from "../ui/format.js";
import { t } from "../ui/language.js";

/** @typedef {"left" | "right"} Hand */
/** @typedef {Pick<Api.Side, "values"> & {margins?: number[] | null}} Cells */
/** @typedef {{better: Hand | null, lead: string}} Advantage */
/** @typedef {{name: string, group: string, left: string, right: string, same: boolean, mark: string} & Advantage} Line */
/**
 * What the cards need to know of a session.
 * @typedef {Pick<Api.Briefing, "kind" | "criteria"> & Partial<Pick<Api.Briefing, "question" | "budget" | "portfolio">> &
 *   {settings?: Partial<Api.Settings>}} Framing
 */

/** @type {Hand[]} */
export const HANDS = ["left", "right"];
export const LETTER = { left: "A", right: "B" };
/** @type {Advantage} */
const NO_ADVANTAGE = { better: null, lead: "" };

/** @param {Api.Side} side */
export const isWhatIf = (side) => side.index === null && !side.rows;

/** @param {Pick<Api.Side, "name" | "index">} row @param {Framing} framing */
export const rowName = ({ name, index }, { settings }) =>
  settings?.hide_names ? t("side-hidden", { number: (index ?? 0) + 1 }) : name;

/** @param {Api.Side} side @param {Hand} hand @param {Framing} framing */
export function sideName(side, hand, framing) {
  const letter = LETTER[hand];
  if (framing.settings?.goal === "weights") return t("side-case", { letter });
  if (side.rows) return t("side-portfolio", { letter });
  return isWhatIf(side) ? t("side-what-if", { letter }) : rowName(side, framing);
}

/** The least and the most that a cell may be, or null where it is unknown. @param {Cells} side @param {number} column */
function rangeOf({ values, margins }, column) {
  const [value, margin] = [values[column], margins?.[column] ?? 0];
  return value === null ? null : [value - margin, value + margin];
}

/** @param {Cells} side @param {number} column @param {Api.Criterion} criterion A mean of ratings is shown as the nearest level. */
export function cellText(side, column, criterion) {
  const range = rangeOf(side, column);
  if (!range) return t(criterion.rated ? "cell-not-rated" : "cell-unknown");
  const [low, high] = range.map((end) => cell(criterion.levels.length ? Math.round(end) : end, criterion));
  return low === high ? low : t("cell-range", { low, high });
}

/** The unit is shown with each value. @param {Api.Criterion} criterion */
export const lineName = ({ name, unit }) => name.replace(` (${unit})`, "");

/** @param {Api.Criterion} criterion @param {Framing} framing */
function heading(criterion, { kind, criteria }) {
  const { weight } = criterion;
  const total = criteria.reduce((sum, other) => sum + (other.weight ?? 0), 0);
  const name = lineName(criterion);
  if (kind === "criteria" || !total) return name;
  return t(kind === "scenarios" ? "line-scenario" : "line-stakeholder", {
    name,
    share: percent((weight ?? 0) / total),
  });
}

/**
 * One line for each column, with the lines of a group together.
 * @param {Api.Pair} pair
 * @param {Framing} framing
 * @returns {Line[]}
 */
export function compare(pair, framing) {
  // Severe pain earns a case more points, but nobody would call it better.
  const mark = t(framing.settings?.goal === "weights" ? "lead-points" : "lead-better");
  const lines = comparedColumns({ portfolio: false, ...framing }).map((criterion, column) => {
    const [left, right] = HANDS.map((hand) => cellText(pair[hand], column, criterion));
    const [a, b] = HANDS.map((hand) => rangeOf(pair[hand], column));
    return {
      name: heading(criterion, framing),
      group: criterion.group ?? "",
      left,
      right,
      mark,
      same: left === right && a !== null,
      ...(a && b && left !== right ? advantage(a, b, criterion, mark) : NO_ADVANTAGE),
    };
  });
  // Lines of no group come first, where no heading can seem to cover them.
  const groups = ["", ...lines.map(({ group }) => group)];
  return lines.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
}

/**
 * A side is marked only where it is better for everyone, wherever in their ranges the two cells lie.
 * @param {number[]} a @param {number[]} b @param {Api.Criterion} criterion
 * @param {string} mark Said where the lead has no amount.
 * @returns {Advantage}
 */
function advantage(a, b, criterion, mark) {
  const { direction, ideal = null } = criterion;
  if (direction === "any" && ideal === null) return NO_ADVANTAGE;
  /** How bad a cell is, at its best and at its worst. @param {number[]} range */
  function badness([low, high]) {
    if (ideal === null) return direction === "min" ? [low, high] : [-high, -low];
    return [Math.max(low - ideal, ideal - high, 0), Math.max(ideal - low, high - ideal)].map(withoutNoise);
  }
  const [left, right] = [badness(a), badness(b)];
  if (left[1] >= right[0] && right[1] >= left[0]) return NO_ADVANTAGE;
  return { better: left[1] < right[0] ? "left" : "right", lead: lead(a, b, criterion) ?? mark };
}

/** @param {number} value */
const withoutNoise = (value) => Number(value.toPrecision(10));

/** @param {number[]} left @param {number[]} right @param {Api.Criterion} criterion */
function lead([a, aHigh], [b, bHigh], criterion) {
  const { levels, unit, direction, ideal = null } = criterion;
  if (ideal !== null) return t("lead-closer", { ideal: cell(ideal, criterion) });
  if (levels.length || a !== aHigh || b !== bHigh) return null;
  // Subtraction leaves binary noise below the digits that the two values have.
  const decimals = 11 - Math.floor(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
  const gap = Number(Math.abs(a - b).toFixed(Math.min(100, Math.max(0, decimals))));
  // The gap between 7 and 9 "out of 10" is not itself out of 10, nor that between two percentages a percentage.
  const gapUnit = /^(%|out of|\/ ?\d)/.test(unit) ? "" : unit;
  return t(direction === "min" ? "lead-less" : "lead-more", { amount: amount(gap, gapUnit) });
}

/**
 * The names of a portfolio's rows that the other side has too, or lacks.
 * @param {Api.Pair} pair @param {Hand} hand @param {Framing} framing
 */
export function contents(pair, hand, framing) {
  const { rows, row_names } = pair[hand];
  const theirs = new Set(pair[hand === "left" ? "right" : "left"].rows);
  /** @param {boolean} shared */
  const names = (shared) =>
    (rows ?? []).flatMap((index, position) =>
      theirs.has(index) === shared ? rowName({ index, name: row_names?.[position] ?? "" }, framing) : [],
    );
  return { both: names(true), only: names(false) };
}

/** A portfolio's cost against the budget. @param {Api.Side} side @param {Framing} framing */
export function spending({ cost = null }, { budget }) {
  if (cost === null || !budget) return "";
  return t("side-cost", { cost: amount(cost, budget.unit), limit: amount(budget.limit, budget.unit) });
}
