// The alternatives in order, each with its score, its interval and its chance.

import { chance, points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html, useLayoutEffect, useRef } from "../ui/view.js";
import { aimOf } from "./aim.js";
import { Bar } from "./bars.js";
import { PointsTable } from "./points.js";

/** How many places a verdict carries, unless more are chosen. */
const LEADERS = 30;

/** Whether the ranking goes on after these places. @param {Api.Verdict} verdict @param {Api.Place[]} places */
export const goesOn = ({ leaders }, places) => leaders.length > places.length || leaders.length >= LEADERS;

/** The first few places, and at least all that are chosen. @param {Api.Verdict} verdict */
export const firstPlaces = ({ leaders, selection }, few = 5) => leaders.slice(0, Math.max(few, selection.length));

/** Whether there is more to show than the choice. @param {Api.Verdict} verdict */
export const hasStandings = ({ points, leaders }) => Boolean(points) || leaders.length > 0;

/** A result's points, or else its first places. @param {{verdict: Api.Verdict, briefing: Api.Briefing, places?: Api.Place[]}} props */
export function Standings({ verdict, briefing, places = firstPlaces(verdict) }) {
  if (verdict.points) return html`<${PointsTable} points=${verdict.points} criteria=${briefing.criteria} />`;
  return html`<${Ranking} places=${places} verdict=${verdict} briefing=${briefing} />`;
}

/** @param {{places: (Api.Place & {rank?: number})[], verdict: Api.Verdict, briefing: Api.Briefing}} props */
export function Ranking({ places, verdict, briefing }) {
  const aim = aimOf(briefing);
  const selected = new Set(aim.several ? verdict.selection : [verdict.best]);
  // One row of a portfolio earns a small part of the whole's 100 points, too small to see on that scale.
  const top = briefing.portfolio ? Math.max(...places.map(({ high }) => high), 1e-9) : 1;
  const rows = useGliding();
  return html`
    <div class="ranking">
      <div class="ranking-head" aria-hidden="true">
        <span>${t(briefing.portfolio ? "result-added-heading" : "result-score-heading")}</span>
        <span>${aim.chance}</span>
      </div>
      <ol ref=${rows}>
        ${places.map((place, position) => {
          const { index, name, value, low, high, rank = position + 1 } = place;
          return html`
            <li key=${index} class=${selected.has(index) ? "selected" : ""}>
              <span class="place">${rank}</span>
              <span class="ranked-name">
                ${name} ${aim.several && selected.has(index) && html`<span class="badge good">${aim.mark}</span>`}
                ${verdict.tied.includes(index) && html`<span class="badge">${t("result-tie-mark")}</span>`}
              </span>
              <${Bar} to=${value} low=${low} high=${high} top=${top} tone=${selected.has(index) ? "" : "faint"} />
              <span class="score">
                <span class="unseen">${t("result-score")}</span>
                ${points(value)}
                <span class="unseen">${t("result-likely", { low: points(low), high: points(high) })}</span>
              </span>
              <span class="chance">
                <span class="unseen">${aim.chance}</span>
                ${verdict.credible ? chance(aim.several ? place.probability_selected : place.probability_best) : "–"}
              </span>
            </li>
          `;
        })}
      </ol>
    </div>
  `;
}

/** Makes a list's items glide to their new places, so that the eye can follow a change of order. */
function useGliding() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(new WeakMap()).current;
  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const items = /** @type {HTMLElement[]} */ ([...(list.current?.children ?? [])]);
    const moves = items.map((item, position) => {
      const before = last.get(item);
      last.set(item, { position, top: item.offsetTop });
      return before && before.position !== position ? before.top - item.offsetTop : 0;
    });
    for (const [position, move] of moves.entries()) {
      if (move) items[position].animate({ translate: [`0 ${move}px`, "0 0"] }, { duration: 400, easing: "ease-out" });
    }
  });
  return list;
}
