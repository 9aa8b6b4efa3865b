// What a participant's own answers suggest, with no more certainty than they carry.

import { Priorities, Risk } from "../results/priorities.js";
import { Standings } from "../results/ranking.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";

/** @param {{own: Api.OwnResult, briefing: Api.Briefing}} props */
export function OwnResult({ own: { result, explanation, with_group }, briefing }) {
  const { answers_counted: count, credible, points, status } = result;
  if (!count) return html`<${Notice}>${t("own-nothing")}<//>`;
  const { priorities, risk } = explanation.taste;
  const rough = !credible || status === "open" || status === "question_cap";
  return html`
    ${(rough || with_group) && html`<${Notice}>${rough && t("own-rough", { count })} ${with_group && t("own-with-group")}<//>`}
    <${Panel} title=${t(points ? "own-points" : "own-ranking")} sentence=${!points && explanation.sentence}>
      <${Standings} verdict=${result} briefing=${briefing} />
    <//>
    ${priorities && html`<${Priorities} title=${t("own-priorities")} priorities=${priorities} />`}
    ${risk && html`<${Risk} title=${t("own-risk")} risk=${risk} />`}
  `;
}
