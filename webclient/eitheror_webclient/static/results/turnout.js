// Who has come and how far they are, which gives away nothing of the result.

import { moment, number } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { Figures } from "./figures.js";

/** @param {{session: Api.Session}} props */
export function Turnout({ session: { turnout, settings, status, closes_at } }) {
  const { joined, finished, answers, simulated } = turnout;
  const figures = [
    [t("turnout-joined"), number(joined)],
    [t("turnout-finished"), number(finished)],
    [t("turnout-answers"), number(answers)],
  ];
  const expected = settings.expected ?? 0;
  return html`
    <div class="turnout">
      <${Figures} figures=${figures} />
      <progress value=${finished} max=${Math.max(1, joined, expected)} aria-label=${t("turnout-progress")} />
      ${expected > joined && html`<small>${t("turnout-expected", { count: expected })}</small>`}
      ${closes_at && status === "open" && html`<small>${t("turnout-closes", { time: moment(closes_at) })}</small>`}
      ${simulated > 0 && html`<span class="badge warn">${t("turnout-simulated", { count: simulated })}</span>`}
    </div>
  `;
}
