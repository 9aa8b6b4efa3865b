// Bundled tables to try things on. Every name and figure in them is invented.
import { EMPTY_BUDGET, readDraft, withColumn } from "./draft.js";
import { planOf } from "./plan.js";

/** @typedef {{file: string, title: string, tag: string, blurb: string, kind: Api.Kind, limit?: number}} Example */

/** @type {Example[]} */
export const EXAMPLES = [
  {
    file: "helpdesk.csv",
    title: "Choose a helpdesk vendor",
    tag: "Criteria",
    blurb: "Eight vendors, compared on cost, ratings and support.",
    kind: "criteria",
  },
  {
    file: "expansion.csv",
    title: "Which plan is best for the bakery’s profit?",
    tag: "Scenarios",
    blurb: "The yearly profit of seven plans in four possible economies.",
    kind: "scenarios",
  },
  {
    file: "office.csv",
    title: "Which office has the best commute?",
    tag: "Stakeholders",
    blurb: "Seven sites, and each team’s commute to them.",
    kind: "stakeholders",
  },
  {
    file: "grants.csv",
    title: "Share out a community fund",
    tag: "Budget",
    blurb: "Twelve projects apply, and there is £120,000 to give.",
    kind: "criteria",
    limit: 120000,
  },
];

/** @param {Example} example @param {string} token @returns {Promise<import("./draft.js").Draft>} */
export async function exampleDraft({ file, title, kind, limit }, token) {
  const content = await (await fetch(new URL(`../examples/${file}`, import.meta.url))).blob();
  const draft = {
    ...(await readDraft({ content, filename: file }, token)),
    title: `${title} (invented example)`,
    kind,
  };
  // An example with a budget has its costs in the first column.
  return limit
    ? { ...draft, ...withColumn(draft, 0, { used: false }), budget: { ...EMPTY_BUDGET, column: 0, limit } }
    : draft;
}

/** What `POST /sessions` takes to open an example as it stands. @param {Example} example @param {string} token */
export async function exampleSession(example, token) {
  const draft = await exampleDraft(example, token);
  return { title: draft.title, ...planOf(draft) };
}
