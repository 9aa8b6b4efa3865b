// The live result, for the facilitator and for observers: the choice, how sure it is and why. The rest unfolds.

import { t } from "../ui/language.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { seeksPoints } from "./aim.js";
import { Certainty } from "./certainty.js";
import { Changes } from "./changes.js";
import { Disputed } from "./disputed.js";
import { groupPanels, reasonPanels, sensitivityPanels, tastePanels } from "./explanations.js";
import { Fold } from "./fold.js";
import { Individuals } from "./group.js";
import { Places } from "./places.js";
import { PointsTable } from "./points.js";
import { Segments } from "./segments.js";
import { Spending } from "./spending.js";
import { useExplanation } from "./use-explanation.js";
import { Verdict } from "./verdict.js";

/** @param {Watched & {facilitating?: boolean, problem?: Api.ProblemSpec | null, children: Children}} props The children stand beside the result. */
export function Dashboard({ session, api, facilitating = false, problem, children }) {
  const verdict = session.result?.members_counted ? session.result : null;
  const { value: explanation, error, reload } = useExplanation(session, api);
  const parts = explanation?.aggregate;
  return html`
    <div class="with-rail ${verdict ? "" : "rail-first"}">
      <div class="stack">
        ${
          verdict
            ? html`
                <${Verdict}
                  verdict=${verdict}
                  briefing=${session}
                  closed=${session.status === "closed"}
                  why=${explanation ? parts?.margin?.sentence : !seeksPoints(session) && t("dashboard-working")} />
                ${parts && html`<${Disputed} session=${session} api=${facilitating && api} parts=${parts} />`}
                ${verdict.points && html`<${LivePoints} session=${session} points=${verdict.points} />`}
                ${verdict.leaders.length > 0 && html`<${Places} session=${session} verdict=${verdict} api=${api} />`}
                ${problem && html`<${Spending} problem=${problem} selection=${verdict.selection} />`}
                ${
                  explanation
                    ? html`
                        <${Failure} error=${error} onRetry=${reload} />
                        <${Details} session=${session} api=${api} explanation=${explanation} />
                      `
                    : html`<${Pending} error=${error} onRetry=${reload} />`
                }
              `
            : html`<${NoAnswers} session=${session} />`
        }
        <${Fold} title=${t("change-title")} hint=${t("fold-changes-hint")}>
          <${Changes} session=${session} api=${api} />
        <//>
      </div>
      <div class="rail stack">${children}</div>
    </div>
  `;
}

/** @param {{session: Api.Session, points: Api.Points}} props */
function LivePoints({ session, points }) {
  return html`
    <${Panel} title=${t("points-title")}>
      ${session.frozen && html`<${Notice}>${t("points-live")}<//>`}
      <${PointsTable} points=${points} criteria=${session.criteria} />
    <//>
  `;
}

/** @param {{session: Api.Session}} props */
function NoAnswers({ session: { status, result } }) {
  return html`
    <section class="card empty">
      <span class="pair-mark" aria-hidden="true" />
      <h2>${t(status === "open" ? "dashboard-waiting" : "dashboard-nobody")}</h2>
      <p class="muted">${result?.skipped ? t("result-skipped", { count: result.skipped }) : t("dashboard-to-come")}</p>
    </section>
  `;
}

/** @param {Watched & {explanation: Api.Explanation}} props */
function Details({ session, api, explanation }) {
  const { aggregate, names, result } = explanation;

  const shown = { parts: aggregate, names, briefing: session };
  const individuals = explanation.losers && !seeksPoints(session) && result.members_counted > 1;
  const sections = [
    { id: "why", panels: reasonPanels(shown, { api, verdict: result }) },
    { id: "matters", panels: tastePanels(shown) },
    {
      id: "group",
      panels: [
        ...groupPanels(shown),
        individuals && html`<${Individuals} session=${session} api=${api} explanation=${explanation} />`,
      ],
    },
    { id: "segments", panels: [explanation.tagged && html`<${Segments} session=${session} api=${api} />`] },
    {
      id: "sure",
      panels: [
        seeksPoints(session) || html`<${Certainty} verdict=${result} briefing=${session} />`,
        ...sensitivityPanels(shown),
      ],
    },
  ].map(({ id, panels }) => ({ id, panels: panels.filter((panel) => panel && panel !== true) }));
  return html`
    ${sections.map(
      ({ id, panels }) =>
        panels.length > 0 &&
        html`<${Fold} key=${id} title=${t(`fold-${id}`)} hint=${t(`fold-${id}-hint`)}>${panels}<//>`,
    )}
    ${!aggregate.taste && !result.revealing && !seeksPoints(session) && html`<${Notice}>${t("dashboard-held-back")}<//>`}
  `;
}
