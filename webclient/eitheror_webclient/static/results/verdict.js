// The result in one glance: what is chosen, and how sure that is.
import { chance, count, list, percent, points } from "../ui/format.js";
import { html } from "../ui/view.js";
import { aimOf } from "./aim.js";

const STATUSES = {
  open: ["Not settled", "More answers could change this."],
  settled: ["Settled", "More answers are unlikely to find anything much better."],
  too_close: ["Too close to call", "The leaders are so close that any of them would do."],
  question_cap: ["Out of questions", "The questions ran out before the result was settled."],
};

/** @param {{verdict: Api.Verdict, briefing: Api.Briefing}} props */
export function Verdict({ verdict, briefing }) {
  const aim = aimOf(briefing);
  const selected = new Set(verdict.selection);
  const chosen = verdict.leaders.filter(({ index }) => selected.has(index));
  const names = chosen.map(({ name }) => name);
  const headline = list(names, 10) || "Nothing fits";
  const [status, meaning] = STATUSES[verdict.status];
  return html`
    <section class="verdict">
      <p class="row">
        <span class="eyebrow">${aim.subject}</span>
        <span class="badge">${status}</span>
      </p>
      <h2 class=${headline.length > 40 ? "long" : ""}>${headline}</h2>
      <p>${meaning}</p>
      <dl class="figures">
        ${
          aim.several ||
          html`
            <div>
              <dt>${aim.chance}</dt>
              <dd>${chance(chosen[0].probability_best)}</dd>
            </div>
          `
        }
        <div>
          <dt>Expected shortfall from the true best</dt>
          <dd>
            ${verdict.expected_loss < 0.0005 ? "<0.1" : points(verdict.expected_loss, 1)}
            <small>of 100 points</small>
          </dd>
        </div>
        ${verdict.optimality_gap !== null && html`<${Gap} gap=${verdict.optimality_gap} />`}
        <div>
          <dt>From ${count(verdict.answers_counted, "answer")}</dt>
          <dd>${count(verdict.members_counted, "person", "people")}</dd>
        </div>
      </dl>
    </section>
  `;
}

/** @param {{gap: number}} props */
function Gap({ gap }) {
  const shown = gap < 0.005 ? "<1%" : percent(gap);
  return html`
    <div>
      <dt>Most that the search may have missed (optimality gap)</dt>
      <dd>${gap < 1e-6 ? "0%" : shown}</dd>
    </div>
  `;
}
