// The live result, for the facilitator and for observers.
import { Failure, Notice, Pending } from "../ui/notice.js";
import { usePages } from "../ui/use-pages.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { Explanations } from "./explanations.js";
import { Individuals } from "./group.js";
import { Ranking } from "./ranking.js";
import { Spending } from "./spending.js";
import { SimulatedNotice } from "./turnout.js";
import { useExplanation } from "./use-explanation.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("../service/use-session.js").SessionCall} SessionCall */

const FIRST_PLACES = 10;
/** How many places a live update carries. */
const LEADERS = 30;

/**
 * @param {{session: Api.Session, api: SessionCall, nameOf?: (id: string) => string, problem?: Api.ProblemSpec | null,
 *   children: Children}} props The children stand beside the ranking.
 */
export function Dashboard({ session, api, nameOf, problem, children }) {
  const verdict = session.result?.members_counted ? session.result : null;
  return html`
    <div class="with-rail ${verdict ? "" : "rail-first"}">
      <div class="stack">
        ${
          verdict
            ? html`<${Verdict} verdict=${verdict} briefing=${session} />
                <${SimulatedNotice} turnout=${session.turnout} />
                <${Places} session=${session} verdict=${verdict} api=${api} />`
            : html`<${NoAnswers} open=${session.status === "open"} />`
        }
      </div>
      <div class="rail stack">${children}</div>
    </div>
    ${verdict && problem && html`<${Spending} problem=${problem} selection=${verdict.selection} />`}
    ${verdict && html`<${Reasons} session=${session} api=${api} nameOf=${nameOf} />`}
  `;
}

/** @param {{open: boolean}} props */
function NoAnswers({ open }) {
  return html`
    <section class="card empty">
      <span class="pair-mark" aria-hidden="true" />
      <h2>${open ? "Waiting for the first answer" : "Nobody answered"}</h2>
      <p class="muted">The ranking appears here, and moves with every answer.</p>
    </section>
  `;
}

/** @param {{session: Api.Session, api: SessionCall, nameOf?: (id: string) => string}} props */
function Reasons({ session, api, nameOf }) {
  const { value: explanation, error, reload } = useExplanation(session, api);
  if (!explanation) return html`<${Pending} error=${error} onRetry=${reload}>Working out the reasons…<//>`;
  return html`
    <${Failure} error=${error} onRetry=${reload} />
    <${Explanations} parts=${explanation.aggregate} names=${explanation.names} briefing=${session}>
      ${nameOf && html`<${Individuals} explanation=${explanation} nameOf=${nameOf} />`}
    <//>
    ${
      !explanation.aggregate.taste &&
      html`<${Notice}>The reasons appear once so many have answered that nobody can be singled out.<//>`
    }
  `;
}

/** @param {{session: Api.Session, verdict: Api.Verdict, api: SessionCall}} props */
function Places({ session, verdict, api }) {
  const [complete, setComplete] = useState(false);
  const first = verdict.leaders.slice(0, Math.max(FIRST_PLACES, verdict.selection.length + 3));
  return html`
    <section class="card stack">
      <div class="row spread">
        <h2>Ranking</h2>
        ${
          (complete || verdict.leaders.length > first.length || verdict.selection.length >= LEADERS) &&
          html`
            <button type="button" class="button small" onClick=${() => setComplete(!complete)}>
              ${complete ? "Show the leaders" : "Show all"}
            </button>
          `
        }
      </div>
      ${
        complete
          ? html`<${WholeRanking} session=${session} api=${api} />`
          : html`<${Ranking} places=${first} verdict=${verdict} briefing=${session} />`
      }
    </section>
  `;
}

/** @param {{session: Api.Session, api: SessionCall}} props */
function WholeRanking({ session, api }) {
  const { value: result, error } = useLoaded(
    () => /** @type {Promise<Api.Result>} */ (api("GET", "/result")),
    session.version,
    3000,
  );
  const places = useMemo(() => (result ? placesOf(result) : []), [result]);
  const { shown, controls } = usePages(places, ({ name }) => name, "alternatives");
  if (!result) return html`<${Pending} error=${error} />`;
  return html`
    ${controls}
    <${Ranking} places=${shown} verdict=${result} briefing=${session} />
  `;
}

/** @param {Api.Result} result */
function placesOf(result) {
  return result.ranking.map((index, position) => ({
    index,
    rank: position + 1,
    name: result.names[index],
    value: result.values[index],
    low: result.low[index],
    high: result.high[index],
    probability_best: result.probability_best[index],
    probability_selected: result.probability_selected[index],
  }));
}
