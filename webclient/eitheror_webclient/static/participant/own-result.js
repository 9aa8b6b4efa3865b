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
  if (!result.answers_counted) return html`<${Notice}>${t("own-nothing")}<//>`;
  const { priorities, risk } = explanation?.taste ?? {};
  const caveats = [
    !result.credible && t("own-no-pattern"),
    result.credible &&
      ["open", "question_cap"].includes(result.status) &&
      t("own-rough", { count: result.answers_counted }),
    result.tied.length > 0 && t("own-tie"),
    with_group && t("own-with-group"),
  ].filter(Boolean);
  return html`
    ${caveats.length > 0 && html`<${Notice} tone=${result.credible ? "info" : "warn"}>${caveats.join(" ")}<//>`}
    ${result.points && html`<${Panel} title=${t("own-points")}><${PointsTable} points=${result.points} criteria=${briefing.criteria} /><//>`}
    ${priorities && html`<${Priorities} title=${t("own-priorities")} priorities=${priorities} />`}
    ${risk && html`<${Risk} title=${t("own-risk")} risk=${risk} />`}
    ${
      result.leaders.length > 0 &&
      html`
        <${Panel} title=${t("own-ranking")} sentence=${explanation?.sentence}>
          <${Ranking} places=${firstPlaces(result)} verdict=${result} briefing=${briefing} />
        <//>
      `
    }
  `;
}
