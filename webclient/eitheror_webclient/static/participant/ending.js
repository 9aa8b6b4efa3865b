// What a participant sees once the questions are over.

import { hasStandings, Standings } from "../results/ranking.js";
import { Verdict } from "../results/verdict.js";
import { call } from "../service/http.js";
import { readToken } from "../service/token.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { Notice, Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useArrival } from "../ui/use-arrival.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { Comment } from "./comment.js";
import { OwnResult } from "./own-result.js";

/** @typedef {import("./attendance.js").Props} Props */

/** @param {Props & {onLeave?: () => void, children: Children}} props */
export function Ending({ token, conversation, state, briefing, onLeave, children }) {
  const own = useLoaded(
    async () => (state.answered ? /** @type {Api.OwnResult} */ (await call("GET", "/me/result", { token })) : null),
    `${state.answered} ${state.edition}`,
  );
  const closed = state.status === "closed";
  const last = state.last_question_id;
  const result = own.value?.result;
  return html`
    <div class="ending stack">
      <section class="finish">
        <span class="finish-mark"><${Icon} name=${closed || state.error ? "info" : "check"} /></span>
        <h2 ...${useArrival()}>${t(closed ? "end-closed" : state.error ? "end-stopped" : "end-thanks")}</h2>
        <p class="muted">
          ${result && t("end-saved", { count: result.answers_counted })}
          ${result && result.skipped > 0 && t("end-skipped", { count: result.skipped })}
          ${state.results_shown || t("end-hidden")}
        </p>
        ${
          last &&
          !closed &&
          html`
            <${Button}
              look="quiet small"
              icon="undo"
              aria-disabled=${conversation.waiting}
              onClick=${() => conversation.undo(last)}>
              ${t("end-undo")}
            <//>
          `
        }
        ${children}
      </section>
      ${state.error && html`<${Notice} tone="bad">${t("end-failure")}<//>`}
      ${state.results_shown && html`<${GroupResult} token=${token} state=${state} briefing=${briefing} />`}
      ${state.answered > 0 && !own.value && html`<${Pending} error=${own.error} onRetry=${own.reload}>${t("own-working")}<//>`}
      ${own.value && html`<${OwnResult} own=${own.value} briefing=${briefing} />`}
      ${closed || html`<${Comment} token=${token} anonymous=${briefing.settings.anonymous} />`}
      ${
        onLeave &&
        !closed &&
        html`<${Button} look="quiet" onClick=${() => confirm(t("hand-over-question")) && onLeave()}>
          ${t("hand-over")}
        <//>`
      }
    </div>
  `;
}

/** @param {Omit<Props, "conversation">} props */
function GroupResult({ token, state, briefing }) {
  const { value, error } = useLoaded(
    () => /** @type {Promise<Api.Verdict>} */ (call("GET", `/sessions/${readToken(token).id}/verdict`, { token })),
    `${state.edition} ${state.result_version}`,
  );
  if (!value) return html`<${Pending} error=${error} />`;
  if (!value.members_counted) return html`<${Notice}>${t("end-no-result")}<//>`;
  return html` <${Verdict} verdict=${value} briefing=${briefing} closed=${state.status === "closed"} />
    ${hasStandings(value) && html`<${Panel} title=${t(value.points ? "result-subject-points" : "result-subject-ranking")}><${Standings} verdict=${value} briefing=${briefing} /><//>`}`;
}
