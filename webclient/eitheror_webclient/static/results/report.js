// The decision on paper, to print or to send on. It holds only what an observer may see, from one version of the result.

import { Button } from "../ui/button.js";
import { day, titleOf } from "../ui/format.js";
import { Logo } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { Notice, Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { seeksPoints } from "./aim.js";
import { Certainty } from "./certainty.js";
import { Changes } from "./changes.js";
import { Comparison } from "./comparison.js";
import { Disputed } from "./disputed.js";
import { Explanations } from "./explanations.js";
import { Method } from "./method.js";
import { PointsTable } from "./points.js";
import { firstPlaces, goesOn, Ranking } from "./ranking.js";
import { Segments } from "./segments.js";
import { Spending } from "./spending.js";
import { useExplanation } from "./use-explanation.js";
import { Verdict } from "./verdict.js";

const PLACES = 15;
const COMPARED = 4;

/** @param {Watched & {problem?: Api.ProblemSpec | null, children?: Children}} props The children are more tools. */
export function Report({ session, api, problem, children }) {
  const { value: explanation, error, reload } = useExplanation(session, api, true);

  if (!session.result?.members_counted) return html`<${Notice}>${t("report-nothing")}<//>`;
  if (!explanation) return html`<${Pending} error=${error} onRetry=${reload}>${t("report-writing")}<//>`;
  const { result, aggregate, names } = explanation;
  const places = firstPlaces(result, PLACES);
  const [shown, count] = [places.length, session.alternatives];
  const cut = shown < count && goesOn(result, places) && t("report-first", { shown, count });
  return html`
    <div class="row spread report-tools">
      <p class="muted">${t("report-fit-to-send")}</p>
      <div class="row">
        ${children}
        <${Button} look="primary" icon="download" onClick=${() => print()}>${t("report-print")}<//>
      </div>
    </div>
    <article class="paper stack">
      <header>
        <div class="row spread">
          <span class="eyebrow muted">${t("report-heading", { day: day(new Date()) })}</span>
          <${Logo} />
        </div>
        <h2>${titleOf(session)}</h2>
        ${session.introduction && html`<p class="introduction">${session.introduction}</p>`}
      </header>
      ${session.finalised && html`<${Notice} tone="good">${t("report-finalised")}<//>`}
      ${session.status === "open" && !session.finished && html`<${Notice}>${t("report-provisional")}<//>`}
      <${Verdict}
        verdict=${result}
        briefing=${session}
        closed=${session.status === "closed"}
        why=${aggregate.margin?.sentence} />
      <${Disputed} session=${session} parts=${aggregate} />
      ${result.points && html`<${Points} key=${session.frozen} session=${session} api=${api} live=${result.points} />`}
      ${
        places.length > 0 &&
        html`
          <${Panel} title=${t("ranking-title")} sentence=${cut}>
            <${Ranking} places=${places} verdict=${result} briefing=${session} />
          <//>
        `
      }
      ${
        problem &&
        (problem.budget
          ? html`<${Spending} problem=${problem} selection=${result.selection} />`
          : html`<${Comparison} problem=${problem} leaders=${result.leaders.slice(0, COMPARED)} />`)
      }
      <${Explanations} complete parts=${aggregate} names=${names} briefing=${session}>
        ${seeksPoints(session) || html`<${Certainty} verdict=${result} briefing=${session} />`}
      <//>
      ${explanation.tagged && html`<${Segments} forAnyone session=${session} api=${api} />`}
      <${Method} session=${session} result=${result} />
      <${Panel} title=${t("change-title")}><${Changes} forAnyone session=${session} api=${api} /><//>
    </article>
  `;
}

/** The table that scores cases: the frozen one, if there is one. @param {Watched & {live: Api.Points}} props */
function Points({ session, api, live }) {
  const { value, error } = useLoaded(async () => (session.frozen ? api("GET", "/points") : null), session.edition);
  if (session.frozen && !value) return html`<${Pending} error=${error} />`;
  return html`
    <${Panel} title=${t("points-title")} sentence=${session.frozen && t("points-frozen")}>
      <${PointsTable} points=${value ?? live} criteria=${session.criteria} />
    <//>
  `;
}
