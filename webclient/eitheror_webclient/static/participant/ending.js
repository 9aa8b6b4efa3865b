// What a participant sees once the questions are over.
import { comparedColumns } from "../results/aim.js";
import { Priorities, Risk } from "../results/priorities.js";
import { firstPlaces, Ranking } from "../results/ranking.js";
import { Verdict } from "../results/verdict.js";
import { call } from "../service/http.js";
import { readToken } from "../service/token.js";
import { count } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useEffect, useLayoutEffect, useRef } from "../ui/view.js";
import { Review } from "./review.js";

const GROUP_REFRESH = 15000;
const HAND_OVER =
  "Let someone else join on this device? Your answers still count, but you will not see them here again.";

/**
 * @param {{token: string, state: Api.State, briefing: Api.Briefing, onUndo: (id: string) => void,
 *   onLeave?: () => void}} props
 */
export function Ending({ token, state, briefing, onUndo, onLeave }) {
  const own = useLoaded(
    async () => (state.answered ? /** @type {Api.OwnResult} */ (await call("GET", "/me/result", { token })) : null),
    `${state.answered} ${state.edition}`,
  );
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);

  const closed = state.status === "closed";
  return html`
    <div class="ending stack">
      <section class="finish">
        <span class="finish-mark"><${Icon} name=${closed || state.error ? "info" : "check"} /></span>
        <h2 tabindex="-1" ref=${heading}>${title(state)}</h2>
        <p class="muted">
          ${state.answered > 0 && `We have saved your ${count(state.answered, "answer")}. `}
          ${state.results_shown || "The group’s result appears here when the facilitator shows it."}
        </p>
      </section>
      <${Failure} error=${state.error} />
      ${state.results_shown && html`<${GroupResult} token=${token} briefing=${briefing} edition=${state.edition} />`}
      ${
        state.answered > 0 &&
        !own.value &&
        html`<${Pending} error=${own.error} onRetry=${own.reload}>Working out your priorities…<//>`
      }
      ${own.value && html`<${OwnResult} own=${own.value} briefing=${briefing} />`}
      ${
        state.answered > 0 &&
        html`
          <${Review}
            token=${token}
            answered=${state.answered}
            criteria=${comparedColumns(briefing)}
            conflicts=${own.value?.explanation.consistency.conflicts ?? []}
            onUndo=${closed ? null : onUndo} />
        `
      }
      ${
        onLeave &&
        !closed &&
        html`<button type="button" class="button quiet" onClick=${() => confirm(HAND_OVER) && onLeave()}>
          Hand this device to someone else
        </button>`
      }
    </div>
  `;
}

/** @param {Api.State} state */
function title({ status, error }) {
  if (status === "closed") return "This session is closed";
  return error ? "Your questions stopped early" : "That’s all, thank you";
}

/** @param {{token: string, briefing: Api.Briefing, edition: number}} props */
function GroupResult({ token, briefing, edition }) {
  const { value, error, reload } = useLoaded(
    () => /** @type {Promise<Api.Verdict>} */ (call("GET", `/sessions/${readToken(token).id}/verdict`, { token })),
    edition,
  );
  // Others may still be answering, and nothing pushes the group's result to a participant.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), GROUP_REFRESH);
    return () => clearInterval(timer);
  }, []);
  if (!value) return html`<${Pending} error=${error} />`;
  if (!value.members_counted) return html`<${Notice}>There is no result, since nobody has answered.<//>`;
  return html`
    <${Verdict} verdict=${value} briefing=${briefing} />
    <section class="card stack">
      <h2>The group’s ranking</h2>
      <${Ranking} places=${firstPlaces(value)} verdict=${value} briefing=${briefing} />
    </section>
  `;
}

/** @param {{own: Api.OwnResult, briefing: Api.Briefing}} props */
function OwnResult({ own: { result, explanation }, briefing }) {
  const { priorities, risk } = explanation.taste;
  return html`
    ${priorities && html`<${Priorities} title="What matters to you" priorities=${priorities} />`}
    ${risk && html`<${Risk} title="How you weigh the worst case" risk=${risk} />`}
    <section class="card stack">
      <div>
        <h2>Your own ranking</h2>
        <p class="muted">${explanation.sentence}</p>
      </div>
      <${Ranking} places=${firstPlaces(result)} verdict=${result} briefing=${briefing} />
    </section>
  `;
}
