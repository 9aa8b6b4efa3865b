// What tells the two sides of a question apart.
import { amount, cell } from "../ui/format.js";

/** @typedef {"left" | "right"} Hand */
/** @typedef {{name: string, left: string, right: string, better: Hand | null, lead: string}} Line */

/** @type {Hand[]} */
export const HANDS = ["left", "right"];
export const LETTER = { left: "A", right: "B" };

/** @param {Api.Side} side */
export const isWhatIf = (side) => side.index === null && !side.rows;

/** @param {Api.Side} side @param {Hand} hand */
export function sideName(side, hand) {
  if (side.rows) return `Portfolio ${LETTER[hand]}`;
  return isWhatIf(side) ? "What if…" : side.name;
}

/**
 * One line for each column.
 * @param {Api.Pair} pair
 * @param {Api.Criterion[]} criteria
 * @returns {Line[]}
 */
export function compare({ left, right }, criteria) {
  return criteria.map((criterion, column) => {
    const [a, b] = [left.values[column], right.values[column]];
    const line = {
      name: criterion.name.replace(` (${criterion.unit})`, ""),
      left: cell(a, criterion),
      right: cell(b, criterion),
    };
    if (line.left === line.right) return { ...line, better: null, lead: "" };
    return {
      ...line,
      better: a > b === (criterion.direction === "max") ? "left" : "right",
      lead: lead(a, b, criterion),
    };
  });
}

/** @param {number} a @param {number} b @param {Api.Criterion} criterion */
function lead(a, b, { levels, unit, direction }) {
  if (levels.length) return "better";
  // Subtraction leaves binary noise below the digits that the two values have.
  const decimals = 11 - Math.floor(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
  const gap = Number(Math.abs(a - b).toFixed(Math.min(100, Math.max(0, decimals))));
  // The gap between 7 and 9 "out of 10" is not itself out of 10, nor that between two percentages a percentage.
  const gapUnit = /^(%|out of|\/ ?\d)/.test(unit) ? "" : unit;
  return `${amount(gap, gapUnit)} ${direction === "max" ? "more" : "less"}`;
}

/**
 * The names of a portfolio's rows that the other side has too, or lacks.
 * @param {Api.Side} side
 * @param {Api.Side} other
 */
export function contents(side, other) {
  const names = side.row_names ?? [];
  const theirs = new Set(other.rows);
  const shared = (/** @type {string} */ _, /** @type {number} */ position) => theirs.has(side.rows?.[position] ?? -1);
  return { both: names.filter(shared), only: names.filter((name, position) => !shared(name, position)) };
}
