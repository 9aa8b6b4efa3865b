// Where the winner gains and loses against another alternative.

import { cellText } from "../question/comparison.js";
import { Field, Select } from "../ui/fields.js";
import { points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { Bars } from "./bars.js";
import { PACE } from "./use-explanation.js";

/** The least amount that shows as a tenth of a point. */
const VISIBLE = 0.0005;
/** A longer list is no longer one to pick from. */
const MOST_RIVALS = 500;

/** The two cells of a column. @param {(number | null)[]} values @param {Api.Criterion} criterion */
function cellsOf(values, criterion) {
  // The mean of one or two ratings would give them away, so it is held back.
  if (criterion.rated && values.includes(null)) return t("margin-few-ratings");
  const [winner, other] = [0, 1].map((side) => cellText({ values }, side, criterion));
  const cells = winner === other ? t("margin-same", { value: winner }) : t("margin-cells", { winner, other });
  return criterion.rated ? t("margin-ratings", { cells }) : cells;
}

/** @param {{margin: Api.Margin, criteria: Api.Criterion[], children?: Children}} props */
export function Margin({ margin, criteria, children }) {
  const { contributions, unexplained, winner_name: winner, runner_up_name: other } = margin;
  const parts = contributions
    .map(({ column, amount, winner_value, runner_up_value }) => ({
      label: criteria[column].name,
      note: cellsOf([winner_value, runner_up_value], criteria[column]),
      amount,
    }))
    .sort((a, b) => b.amount - a.amount);
  if (parts.length && Math.abs(unexplained) >= VISIBLE) {
    parts.push({ label: t("margin-unexplained"), note: t("margin-unexplained-note"), amount: unexplained });
  }
  const reach = 2 * Math.max(...parts.map(({ amount }) => Math.abs(amount)), 1e-9);
  const rows = parts.map(({ label, note, amount }) => ({
    label,
    note,
    text: `${amount >= VISIBLE ? "+" : ""}${points(amount, 1)}`.replace("-", "−"),
    from: 0.5,
    to: 0.5 + amount / reach,
    tone: amount < 0 ? "other" : "",
  }));
  return html`
    <${Panel} wide title=${t("margin-title", { winner, other })} sentence=${margin.sentence}>
      ${children}
      ${
        rows.length > 0 &&
        html`
          <${Bars} centred rows=${rows} />
          <p class="legend">
            <span>${t("margin-points-for", { name: winner })}</span>
            <span class="other">${t("margin-points-for", { name: other })}</span>
          </p>
        `
      }
    <//>
  `;
}

/**
 * The margin over the runner-up, or over any other alternative that the reader picks. In a portfolio, that is the best
 * combination which decides the picked project the other way.
 * @param {{margin: Api.Margin, criteria: Api.Criterion[], portfolio: boolean, verdict: Api.Verdict,
 *   api: SessionCall}} props
 */
export function Breakdown({ margin, criteria, portfolio, verdict, api }) {
  const [picked, setPicked] = useState(/** @type {number | null} */ (null));
  const result = useLoaded(
    () => /** @type {Promise<Api.Result>} */ (api("GET", "/result")),
    verdict.version,
    PACE,
  ).value;
  const rivals = (result?.ranking ?? []).filter((row) => portfolio || row !== verdict.best).slice(0, MOST_RIVALS);
  const row = picked !== null && rivals.includes(picked) ? picked : null;
  const { value, error } = useLoaded(
    async () => (row === null ? null : { row, ...(await api("GET", `/breakdown?row=${row}`)) }),
    `${row} ${verdict.version}`,
  );
  const options = [[null, t("margin-runner-up")], ...rivals.map((rival) => [rival, result?.names[rival]])];
  return html`
    <${Margin} margin=${(row !== null && value?.margin) || margin} criteria=${criteria}>
      ${
        rivals.length > 1 &&
        html`<div class="fields">
          <${Field} label=${t(portfolio ? "margin-decide" : "margin-compare")}>
            <${Select} value=${row} options=${options} onChange=${setPicked} />
          <//>
        </div>`
      }
      ${row !== null && value?.row !== row && html`<${Pending} error=${error} />`}
    <//>
  `;
}
