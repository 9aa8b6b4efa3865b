// The result in one glance: what is chosen, how sure that is, and what a reader must know before relying on it.

import { amount, chance, list } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";
import { aimOf, seeksPoints, seeksRanking } from "./aim.js";
import { Figures } from "./figures.js";

/** A headline holds as many names as fit in so many letters. */
const MOST_LETTERS = 160;
/** A headline of more letters than this is set smaller. */
const LONG = 40;
/** “Settled” means that little could be lost. Beside a chance below this, that needs saying. */
const LIKELY = 0.8;

/** @typedef {{verdict: Api.Verdict, briefing: Api.Briefing}} Shown */

/** @param {Shown & {closed?: boolean, why?: string}} props */
export function Verdict({ verdict, briefing, closed = false, why }) {
  const weighing = seeksPoints(briefing);
  const ended = verdict.status === "open" && closed ? "closed" : verdict.status;
  const status = verdict.credible ? ended : "random";
  const provisional = !weighing && (status === "open" || status === "random");
  const heldBack = weighing ? !verdict.points : verdict.revealing && !verdict.leaders.length;
  const close =
    status === "settled" && !verdict.tied.length && (sureness(verdict, briefing)?.probability ?? 1) < LIKELY;
  const headline = weighing ? pointsHeadline(verdict, briefing) : choiceHeadline(verdict, briefing);
  return html`
    <section class="verdict">
      <p class="row">
        <span class="eyebrow">${provisional ? t("result-subject-so-far") : aimOf(briefing).subject}</span>
        <span class="badge">${t("result-status", { status })}</span>
      </p>
      <h2 class=${headline.length > LONG ? "long" : ""}>${headline}</h2>
      <p>
        ${t(weighing ? "result-meaning-points" : "result-meaning", { status })} ${close && t("result-close")}
        ${closed || waiting(verdict)} ${tie(verdict, briefing)}
      </p>
      <${Figures} figures=${figures(verdict, briefing)} />
      ${verdict.skipped > 0 && html`<small>${t("result-skipped", { count: verdict.skipped })}</small>`}
      ${why && html`<p class="why">${why}</p>`}
    </section>
    ${caveats(verdict, briefing).map((caveat) => html`<${Notice} tone="warn">${caveat}<//>`)}
    ${heldBack && html`<${Notice}>${t("result-revealing")}<//>`}
  `;
}

/**
 * The chance that the choice is right: that of the winner, or of the least sure of several.
 * @param {Api.Verdict} verdict @param {Api.Briefing} briefing
 */
function sureness({ leaders, selection, credible }, briefing) {
  const chosen = leaders.filter(({ index }) => selection.includes(index));
  if (!chosen.length || !credible) return null;
  if (!aimOf(briefing).several) return { label: t("result-chance-best"), probability: chosen[0].probability_best };
  const [least] = chosen.sort((a, b) => a.probability_selected - b.probability_selected);
  return { label: t("result-chance-least", { name: least.name }), probability: least.probability_selected };
}

/** @param {Api.Verdict} verdict */
const tiedNames = ({ leaders, tied }) => leaders.filter(({ index }) => tied.includes(index)).map(({ name }) => name);

/** @param {Api.Verdict} verdict @param {Api.Briefing} briefing */
function choiceHeadline(verdict, briefing) {
  if (seeksRanking(briefing)) return t("result-ranking-headline", { name: verdict.selection_names[0] });
  const others = aimOf(briefing).several ? [] : tiedNames(verdict);
  const all = [...verdict.selection_names, ...others];
  const fitting = all.filter((_, place) => all.slice(0, place + 1).join("").length <= MOST_LETTERS).length;
  const names = list(all, Math.max(2, fitting + 1));
  return others.length ? t("result-tie-headline", { names }) : names || t("result-nothing-fits");
}

/** @param {Api.Verdict} verdict @param {Api.Briefing} briefing */
function pointsHeadline({ points }, { criteria }) {
  if (!points) return t("result-subject-points");
  const most = points.table.map((column) => Math.max(...column));
  return t("result-points-headline", { criterion: criteria[most.indexOf(Math.max(...most))].name });
}

/** A tie for one winner is in the headline already. @param {Api.Verdict} verdict @param {Api.Briefing} briefing */
function tie(verdict, briefing) {
  const names = tiedNames(verdict);
  if (!names.length) return verdict.tied.length > 0 && t("result-tied-unnamed");
  return aimOf(briefing).several && t("result-tied", { names: list(names) });
}

/** @param {Api.Verdict} verdict */
function waiting({ waiting: count, waiting_for }) {
  const names = waiting_for.filter(Boolean);
  if (!count) return "";
  if (!names.length) return t("result-waiting", { count });
  const rest = count > names.length ? [t("list-rest", { count: count - names.length })] : [];
  return t("result-waiting-for", { names: list([...names, ...rest], Infinity) });
}

/** Each figure under its label. @param {Api.Verdict} verdict @param {Api.Briefing} briefing */
function figures(verdict, briefing) {
  const { budget } = briefing;
  const sure = sureness(verdict, briefing);
  const shown = sure ? [[sure.label, chance(sure.probability)]] : [];
  if (budget && verdict.cost !== null) {
    shown.push([t("result-budget", { limit: amount(budget.limit, budget.unit) }), amount(verdict.cost, budget.unit)]);
  }
  const people = t("result-people", { count: verdict.members_counted });
  const count = verdict.answers_counted;
  return [...shown, [count ? t("result-answers", { count }) : t("result-ratings-alone"), people]];
}

/** @param {Api.Verdict} verdict @param {Api.Briefing} briefing */
function caveats({ simulated_counted: count, unequal_weights, weights_decided }, briefing) {
  const unequal = weights_decided ? "result-weights-decided" : "result-unequal";
  return [
    ...(count ? [t("result-simulated", { count })] : []),
    ...(unequal_weights ? [t(seeksPoints(briefing) ? "result-unequal-points" : unequal)] : []),
  ];
}
