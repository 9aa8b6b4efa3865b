// Every explanation of a result, each as a sentence with its chart.
import { html } from "../ui/view.js";
import { comparedColumns } from "./aim.js";
import { Agreement, Camps, Rules } from "./group.js";
import { Flip, Margin } from "./reasons.js";
import { Robustness } from "./robustness.js";
import { Curves, Interactions, outcomeRanks, Weighing } from "./taste.js";

/**
 * @param {{parts: Partial<Api.Aggregate>, names: string[], briefing: Api.Briefing, complete?: boolean,
 *   children?: Children}} props `parts` are the group's or one member's; `complete` folds nothing away.
 */
export function Explanations({ parts, names, briefing, complete = false, children }) {
  const { margin, taste, flip, robustness, agreement, camps, rules } = parts;
  const criteria = comparedColumns(briefing);
  // With a budget, the rows of an explanation are the portfolios in contention, from the chosen one down.
  const nameOf = (/** @type {number} */ row) => (briefing.portfolio ? `Portfolio ${row + 1}` : names[row]);
  const weighed = taste?.risk ? outcomeRanks(criteria.length) : criteria.map(({ name }) => name);
  const split = (camps?.camps.length ?? 0) > 1;
  return html`
    <div class="panels">
      ${taste && html`<${Weighing} taste=${taste} kind=${briefing.kind} />`}
      ${margin && html`<${Margin} margin=${margin} nameOf=${nameOf} criteria=${criteria} />`}
      ${agreement && html`<${Agreement} agreement=${agreement} remark=${split ? "" : camps?.sentence} />`}
      ${rules && html`<${Rules} rules=${rules} nameOf=${nameOf} />`} ${split && html`<${Camps} camps=${camps} />`}
      ${flip && html`<${Flip} flip=${flip} labels=${weighed} />`} ${children}
      ${taste && html`<${Interactions} interactions=${taste.interactions} />`}
      ${robustness && html`<${Robustness} robustness=${robustness} nameOf=${nameOf} unit=${criteria[0].unit} />`}
      ${taste && html`<${Curves} curves=${taste.curves} criteria=${criteria} complete=${complete} />`}
    </div>
  `;
}
