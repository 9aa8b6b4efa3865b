// The dashboard's ranking: the leaders, or on request every alternative.

import { Button } from "../ui/button.js";
import { t } from "../ui/language.js";
import { Pending } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { usePages } from "../ui/use-pages.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { goesOn, Ranking } from "./ranking.js";
import { PACE } from "./use-explanation.js";

const FIRST_PLACES = 10;

/** @param {Watched & {verdict: Api.Verdict}} props */
export function Places({ session, verdict, api }) {
  const [complete, setComplete] = useState(false);
  const first = verdict.leaders.slice(0, Math.max(FIRST_PLACES, verdict.selection.length + 3));
  return html`
    <section class="card stack">
      <${Heading} title=${t("ranking-title")}>
        ${
          (complete || goesOn(verdict, first)) &&
          html`
            <${Button} look="small" onClick=${() => setComplete(!complete)}>
              ${t(complete ? "ranking-show-leaders" : "ranking-show-all")}
            <//>
          `
        }
      <//>
      ${
        complete
          ? html`<${WholeRanking} key=${String(verdict.selection)} session=${session} api=${api} />`
          : html`<${Ranking} places=${first} verdict=${verdict} briefing=${session} />`
      }
    </section>
  `;
}

/** @param {Watched} props */
function WholeRanking({ session, api }) {
  const { value: result, error } = useLoaded(
    () => /** @type {Promise<Api.Result>} */ (api("GET", "/result")),
    session.result?.version,
    PACE,
  );
  const places = useMemo(() => (result ? placesOf(result) : []), [result]);
  const { shown, controls } = usePages(places, ({ name }) => name, t("ranking-noun"));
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
