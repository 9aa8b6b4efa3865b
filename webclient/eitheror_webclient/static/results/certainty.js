// The figures behind “settled”.

import { percent, points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";

/** The least that a figure shown to a tenth of a point, or to a whole per cent, can tell from 0. */
const [LEAST_LOSS, LEAST_GAP] = [0.0005, 0.005];
/** A gap below this is the solver's rounding. */
const NO_GAP = 1e-6;

/** @param {{verdict: Api.Verdict, briefing: Api.Briefing}} props */
export function Certainty({ verdict: { credible, expected_loss: loss, optimality_gap: gap }, briefing }) {
  const shortfall = t(loss < LEAST_LOSS ? "sure-shortfall-tiny" : "sure-shortfall", { points: points(loss, 1) });
  return html`
    <${Panel} title=${t("sure-title")}>
      <p>${credible ? shortfall : t("sure-random")}</p>
      <p class="muted">${t("sure-tolerance", { points: points(briefing.settings.tolerance, 2) })}</p>
      ${
        gap !== null &&
        html`<p>${gap < NO_GAP ? t("sure-no-gap") : t("sure-gap", { gap: percent(Math.max(gap, LEAST_GAP)) })}</p>`
      }
    <//>
  `;
}
