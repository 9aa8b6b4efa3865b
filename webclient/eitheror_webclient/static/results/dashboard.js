// The live result, for the facilitator and for observers.
import { count } from "../ui/format.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { usePages } from "../ui/use-pages.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { Explanations } from "./explanations.js";
import { Individuals } from "./group.js";
import { Ranking } from "./ranking.js";
import { useExplanation } from "./use-explanation.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("../service/use-session.js").SessionCall} SessionCall */

const FIRST_PLACES = 10;

/** @param {{session: Api.Session, api: SessionCall, nameOf?: (id: string) => string}} props */
export function Dashboard({ session, api, nameOf }) {
  const { value: explanation, error } = useExplanation(session, api);
  const { result } = session;
  if (!result?.members_counted) {
    return html`
      <section class="card empty">
        <span class="pair-mark" aria-hidden="true" />
        <h2>${session.status === "open" ? "Waiting for the first answer" : "Nobody answered"}</h2>
        <p class="muted">The ranking appears here, and moves with every answer.</p>
      </section>
    `;
  }
  return html`
    <div class="stack">
      <${Verdict} verdict=${result} briefing=${session} />
      <${SimulatedNotice} turnout=${session.turnout} />
      <${Standings} session=${session} verdict=${result} api=${api} />
      <${Failure} error=${error} />
      ${
        explanation
          ? html`
              <${Explanations} parts=${explanation.aggregate} names=${explanation.names} briefing=${session}>
                ${nameOf && html`<${Individuals} explanation=${explanation} nameOf=${nameOf} />`}
              <//>
              ${
                !explanation.aggregate.taste &&
                html`
                  <${Notice}>
                    The reasons appear once enough people have answered that none of them can be singled out.
                  <//>
                `
              }
            `
          : !error && html`<${Waiting}>Working out the reasons…<//>`
      }
    </div>
  `;
}

/** @param {{turnout: Api.Turnout}} props */
export function SimulatedNotice({ turnout: { simulated } }) {
  if (!simulated) return null;
  return html`<${Notice} tone="warn"
    >This result includes ${count(simulated, "simulated participant")} with made-up tastes.<//
  >`;
}

/** @param {{session: Api.Session, verdict: Api.Verdict, api: SessionCall}} props */
function Standings({ session, verdict, api }) {
  const [complete, setComplete] = useState(false);
  const first = verdict.leaders.slice(0, Math.max(FIRST_PLACES, verdict.selection.length + 3));
  return html`
    <section class="card stack">
      <div class="row spread">
        <h2>Ranking</h2>
        ${
          session.alternatives > first.length &&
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
          : html`<${Ranking} standings=${first} verdict=${verdict} briefing=${session} />`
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
  const standings = useMemo(() => (result ? standingsOf(result) : []), [result]);
  const { shown, controls } = usePages(standings, ({ name }) => name, "alternatives");
  if (!result) return error ? html`<${Failure} error=${error} />` : html`<${Waiting} />`;
  return html`
    ${controls}
    <${Ranking} standings=${shown} verdict=${result} briefing=${session} />
  `;
}

/** @param {Api.Result} result */
function standingsOf(result) {
  return result.ranking.map((index, position) => ({
    index,
    place: position + 1,
    name: result.names[index],
    value: result.values[index],
    low: result.low[index],
    high: result.high[index],
    probability_best: result.probability_best[index],
    probability_selected: result.probability_selected[index],
  }));
}
