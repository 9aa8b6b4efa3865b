// Every explanation of a result, each as a sentence with its chart.
import { html } from "../ui/view.js";
import { Agreement, Camps, Rules } from "./group.js";
import { Flip, Margin, Robustness } from "./reasons.js";
import { Curves, Interactions, Weighing } from "./taste.js";

/**
 * @param {{parts: Partial<Explained.Aggregate>, names: string[], briefing: Api.Briefing, complete?: boolean,
 *   children?: Children}} props `parts` are the group's or one member's; `complete` folds nothing away.
 */
export function Explanations({ parts, names, briefing, complete = false, children }) {
  const { margin, taste, flip, robustness, agreement, camps, rules } = parts;
  const { kind, criteria, portfolio } = briefing;
  return html`
    <div class="panels">
      ${taste && html`<${Weighing} taste=${taste} kind=${kind} />`}
      ${margin && html`<${Margin} margin=${margin} names=${names} briefing=${briefing} />`}
      ${agreement && html`<${Agreement} agreement=${agreement} />`}
      ${rules && html`<${Rules} rules=${rules} names=${names} portfolio=${portfolio} />`}
      ${camps && html`<${Camps} camps=${camps} names=${names} portfolio=${portfolio} />`}
      ${flip && html`<${Flip} flip=${flip} briefing=${briefing} />`} ${children}
      ${taste && html`<${Interactions} interactions=${taste.interactions} />`}
      ${robustness && html`<${Robustness} robustness=${robustness} names=${names} briefing=${briefing} />`}
      ${taste && html`<${Curves} curves=${taste.curves} criteria=${criteria} complete=${complete} />`}
    </div>
  `;
}
