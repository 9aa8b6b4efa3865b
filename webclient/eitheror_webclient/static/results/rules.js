import { t } from "../ui/language.js";

/**
 * The ways to combine members: the rule, its name on the pages, and what it does.
 * @type {[string, string, string][]}
 */
export const RULES = ["mean", "fair", "worst-off"].map((rule) => [rule, t(`rule-${rule}`), t(`rule-${rule}-hint`)]);

/** @param {string} rule */
export const ruleName = (rule) => RULES.find(([key]) => key === rule)?.[1] ?? rule;
