// What matters to a person, a camp or the group.

import { percent, points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { Bar, Bars } from "./bars.js";

/** @param {{priorities: Api.Priorities, most?: number, tone?: string}} props */
export function PriorityBars({ priorities, most, tone }) {
  const top = Math.max(...priorities.importances.map(({ high }) => high));
  const rows = [...priorities.importances]
    .sort((a, b) => b.share - a.share)
    .slice(0, most)
    .map(({ criterion, share, low, high, published }) => ({
      label: criterion,
      note: published && priorities.published === "start" ? t("result-published", { share: percent(published) }) : "",
      text: percent(share),
      to: share,
      low,
      high,
      top,
      tone,
    }));
  return html`<${Bars} rows=${rows} />`;
}

/** @param {{title: string, priorities: Api.Priorities}} props */
export function Priorities({ title, priorities }) {
  return html`
    <${Panel} title=${title} sentence=${priorities.sentence}>
      <${PriorityBars} priorities=${priorities} />
      <small>${t("result-priorities-key")}</small>
    <//>
  `;
}

/** @param {{risk: Api.RiskAttitude, tone?: string}} props */
export function CautionScale({ risk, tone }) {
  return html`
    <div class="scale">
      <${Bar} to=${risk.caution} low=${risk.low} high=${risk.high} tone=${tone} />
      <small>${t("result-by-average")}</small>
      <b>${points(risk.caution)}</b>
      <small>${t("result-by-worst")}</small>
    </div>
  `;
}

/** @param {{title: string, risk: Api.RiskAttitude, children?: Children}} props */
export function Risk({ title, risk, children }) {
  return html`
    <${Panel} title=${title} sentence=${risk.sentence}>
      <${CautionScale} risk=${risk} />
      ${children}
    <//>
  `;
}
