/**
 * The ways to combine members: the rule, its name on the pages, and what it does.
 * @type {[string, string, string][]}
 */
export const RULES = [
  ["mean", "Best on average", "The greatest total satisfaction."],
  ["fair", "Fair", "Those who would lose more count for more."],
  ["worst-off", "Protect the worst off", "The unhappiest member loses as little as possible."],
];

/** @param {string} rule */
export const ruleName = (rule) => RULES.find(([key]) => key === rule)?.[1] ?? rule;
