// The report's account of how the result came about.

import { amount, cell, list, percent } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { seeksPoints } from "./aim.js";
import { ruleName } from "./rules.js";

/** @param {Api.Briefing} briefing */
function conditions({ must_haves, criteria, budget }) {
  const imposed = must_haves.flatMap(({ column, at_least, at_most, allowed }) => {
    const { name } = criteria[column];
    const said = (/** @type {number} */ value) => cell(value, criteria[column]);
    return [
      at_least === null ? [] : t("method-at-least", { name, value: said(at_least) }),
      at_most === null ? [] : t("method-at-most", { name, value: said(at_most) }),
      allowed ? t("method-levels", { name, levels: list(allowed.map(said), Infinity) }) : [],
    ].flat();
  });
  return budget ? [t("method-budget", { limit: amount(budget.limit, budget.unit) }), ...imposed] : imposed;
}

/** The weights of scenarios and stakeholders are facts of the table, not published priorities. @param {Api.Briefing} briefing */
function publishedWeights({ kind, criteria, settings }) {
  const total = criteria.reduce((sum, { weight }) => sum + (weight ?? 0), 0);
  if (kind !== "criteria" || !total) return "";
  const each = criteria.flatMap(({ name, weight }) =>
    weight === null ? [] : t("method-weight", { name, share: percent(weight / total) }),
  );
  return t(settings.fixed_weights ? "method-weights-fixed" : "method-weights-start", { weights: list(each, Infinity) });
}

/** @param {{session: Api.Session, result: Api.Verdict}} props */
export function Method({ session, result }) {
  const { criteria, settings, turnout } = session;
  const rated = criteria.filter(({ rated }) => rated).map(({ name }) => name);
  const counts = { people: result.members_counted, joined: turnout.joined, answers: result.answers_counted };
  const weighing = seeksPoints(session);
  const paragraphs = [
    `${t("method-who", counts)} ${weighing ? t("method-how-points") : t("method-how", { rule: ruleName(settings.rule) })}`,
    rated.length > 0 && t("method-rated", { criteria: list(rated, Infinity) }),
    publishedWeights(session),
    settings.table_only && criteria.length > 0 && t("method-table-only"),
    ...conditions(session),
  ];
  const scale = weighing ? "" : t(criteria.length ? "method-scale" : "method-scale-list");
  return html`
    <${Panel} title=${t("method-title")}>
      ${paragraphs.map((paragraph) => paragraph && html`<p>${paragraph}</p>`)}
      <p class="muted">${scale} ${t("method-ranges")}</p>
    <//>
  `;
}
