// The words for what is better in a column.

export const DIFFER = ["any", "People differ"];

/** @param {string[]} levels The lowest first, or none for an amount. */
export const directionsOf = (levels) => [
  ["min", levels.length ? `“${levels[0]}” is better` : "Less is better"],
  ["max", levels.length ? `“${levels.at(-1)}” is better` : "More is better"],
];
