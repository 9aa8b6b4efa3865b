// What a participant's own answers suggest, with no more certainty than they carry.
import { Panel } from "../results/panel.js";
import { PointsTable } from "../results/points.js";
import { Priorities, Risk } from "../results/priorities.js";
import { firstPlaces, Ranking } from "../results/ranking.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";

/** @param {{own: Api.OwnResult, briefing: Api.Briefing}} props */
export function OwnResult({ own: { result, explanation, with_group }, briefing }) {
  const { answers_counted: count, credible, points, status } = result;
  if (!count) return html`<${Notice}>${t("own-nothing")}<//>`;
  const { priorities, risk } = explanation.taste;
  const rough = !credible || status === "open" || status === "question_cap";
  return html`
    ${(rough || with_group) && html`<${Notice}>${rough && t("own-rough", { count })} ${with_group && t("own-with-group")}<//>`}
    ${
      points
        ? html`<${Panel} title=${t("own-points")} sentence=${credible ? "" : t("own-no-pattern")}
            ><${PointsTable} points=${points} criteria=${briefing.criteria}
          /><//>`
        : html`
            <${Panel} title=${t("own-ranking")} sentence=${explanation.sentence}>
              <${Ranking} places=${firstPlaces(result)} verdict=${result} briefing=${briefing} />
            <//>
          `
    }
    ${priorities && html`<${Priorities} title=${t("own-priorities")} priorities=${priorities} />`}
    ${risk && html`<${Risk} title=${t("own-risk")} risk=${risk} />`}
  `;
}
