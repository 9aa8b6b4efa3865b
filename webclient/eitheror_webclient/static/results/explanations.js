// Every explanation of a result, each as a sentence with its chart, in the sections that the dashboard folds.
import { html } from "../ui/view.js";
import { comparedColumns } from "./aim.js";
import { Flip } from "./flip.js";
import { Agreement, Camps, Rules } from "./group.js";
import { Ideals, Levels } from "./levels.js";
import { Breakdown, Margin } from "./margin.js";
import { Inquiry, Ratings } from "./ratings.js";
import { Robustness } from "./robustness.js";
import { Curves, Interactions, outcomeRanks, Weighing } from "./taste.js";

/**
 * @typedef {{parts: Partial<Api.Aggregate>, names: string[], briefing: Api.Briefing, complete?: boolean}} Explained
 *   `parts` are the group's or one member's; `complete` folds nothing away.
 */

/**
 * @param {Explained} explained
 * @param {{api: SessionCall, verdict: Api.Verdict}} [live] Lets the reader pick the rival.
 */
export function reasonPanels({ parts: { margin, robustness }, briefing }, live) {
  const criteria = comparedColumns(briefing);
  const View = live ? Breakdown : Margin;
  return [
    margin && html`<${View} margin=${margin} criteria=${criteria} portfolio=${briefing.portfolio} ...${live} />`,
    robustness && html`<${Robustness} robustness=${robustness} unit=${criteria[0].unit} />`,
  ];
}

/** @param {Explained} explained */
export function tastePanels({ parts: { taste }, briefing, complete = false }) {
  const criteria = comparedColumns(briefing);
  if (!taste || !criteria.length) return [];
  const drawn = new Set([...taste.levels, ...taste.ideals].map(({ column }) => column));
  const curves = taste.curves.filter(({ column }) => !drawn.has(column));
  return [
    html`<${Weighing} taste=${taste} kind=${briefing.kind} />`,
    html`<${Interactions} interactions=${taste.interactions} />`,
    html`<${Levels} levels=${taste.levels} criteria=${criteria} />`,
    html`<${Ideals} ideals=${taste.ideals} criteria=${criteria} />`,
    html`<${Curves} curves=${curves} criteria=${criteria} complete=${complete} />`,
  ];
}

/** @param {Explained} explained */
export function groupPanels({ parts: { agreement, camps, rules, ratings, members_counted }, names, briefing }) {
  const split = (camps?.camps.length ?? 0) > 1;
  return [
    agreement &&
      html`<${Agreement} agreement=${agreement} people=${members_counted} remark=${split ? "" : camps?.sentence} />`,
    rules && html`<${Rules} rules=${rules} />`,
    ratings && html`<${Ratings} ratings=${ratings} names=${names} criteria=${briefing.criteria} />`,
    split && html`<${Camps} camps=${camps} />`,
  ];
}

/** @param {Explained} explained */
export function sensitivityPanels({ parts: { flip, taste, inquiry }, briefing: { criteria } }) {
  const weighed = taste?.risk ? outcomeRanks(criteria.length) : criteria.map(({ name }) => name);
  return [inquiry && html`<${Inquiry} inquiry=${inquiry} />`, flip && html`<${Flip} flip=${flip} labels=${weighed} />`];
}

/** All the sections, one after another. @param {Explained & {children?: Children}} props */
export function Explanations({ children, ...explained }) {
  const sections = [reasonPanels, tastePanels, groupPanels, sensitivityPanels];
  return html`<div class="panels">${sections.map((panelsOf) => panelsOf(explained))} ${children}</div>`;
}
