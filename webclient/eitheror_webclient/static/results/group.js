// How the members stand to one another.
import { list, percent, points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";
import { Panel } from "./panel.js";
import { Plot } from "./plot.js";
import { CautionScale, PriorityBars } from "./priorities.js";
import { ruleName } from "./rules.js";

export const TONES = ["", "other", "third", "fourth"];

/** @param {number} camp */
export const campName = (camp) => t("camp-name", { number: camp + 1 });

/** @param {{agreement: Api.Agreement, people: number, remark?: string}} props */
export function Agreement({ agreement, people, remark = "" }) {
  const { score, choosing } = agreement;
  return html`
    <${Panel} title=${t("agreement-title")} sentence="${agreement.sentence} ${remark}">
      <div class="gauges">
        <${Gauge} share=${score} figure=${percent(score)} caption=${t("agreement-alike")} />
        <${Gauge}
          share=${choosing / people}
          figure=${t("agreement-count", { choosing, people })}
          caption=${t("agreement-choosing")} />
      </div>
    <//>
  `;
}

/** @param {{share: number, figure: string, caption: string}} props */
function Gauge({ share, figure, caption }) {
  /** @param {import("./plot.js").Palette} palette */
  const draw = (palette) => ({
    type: "doughnut",
    data: {
      datasets: [{ data: [share, 1 - share], backgroundColor: [palette.accent, palette.sunken], borderWidth: 0 }],
    },
    options: { events: [], cutout: "76%", rotation: -90, circumference: 180 },
  });
  return html`
    <figure>
      <${Plot} label=${figure} height=${5} data=${share} draw=${draw} />
      <figcaption>
        <b>${figure}</b>
        ${caption}
      </figcaption>
    </figure>
  `;
}

/** @param {{camps: Api.Camps}} props */
export function Camps({ camps: { camps, sentence } }) {
  const tone = (/** @type {number} */ camp) => TONES[camp % TONES.length];
  return html`
    <${Panel} wide title=${t("camp-title")} sentence=${sentence}>
      <div class="shares" aria-hidden="true">
        ${camps.map(({ share }, camp) => html`<span class=${tone(camp)} style=${{ flexGrow: share }} />`)}
      </div>
      <div class="camps">
        ${camps.map(
          ({ size, priorities, risk, sentence: said }, camp) => html`
            <div>
              <h3 class="legend">
                <span class=${tone(camp)}>${t("camp-size", { number: camp + 1, count: size })}</span>
              </h3>
              <p class="muted">${said}</p>
              ${priorities && html`<${PriorityBars} priorities=${priorities} most=${5} tone=${tone(camp)} />`}
              ${risk && html`<${CautionScale} risk=${risk} tone=${tone(camp)} />`}
            </div>
          `,
        )}
      </div>
    <//>
  `;
}

/** @param {{rules: Api.RuleComparison}} props */
export function Rules({ rules }) {
  return html`
    <${Panel} title=${t("rule-title")} sentence=${rules.sentence}>
      <table class="lined">
        <tbody>
          ${rules.choices.map(
            ({ rule, names, differs }) => html`
              <tr>
                <th scope="row">
                  ${ruleName(rule)}${rule === rules.rule && html`<span class="badge">${t("rule-in-force")}</span>`}
                </th>
                <td class="legend"><span class=${differs ? "other" : ""}>${list(names, 10)}</span></td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}

/**
 * The parts that name members, which only the facilitator gets.
 * @param {{explanation: Api.Explanation, nameOf: (id: string) => string}} props
 */
export function Individuals({ explanation: { losers, random_answerers: random }, nameOf }) {
  if (!losers || !random) return null;
  const top = Math.max(...losers.losses, 0.2);
  const rows = losers.members.map((id, place) => ({
    label: nameOf(id),
    text: points(losers.losses[place]),
    to: losers.losses[place] / top,
    tone: "other",
  }));
  return html`
    <${Panel} title=${t("losers-title")} sentence=${losers.sentence}>
      ${rows.length > 0 && html`<${Bars} rows=${rows} />`}
      <small>${t("losers-key")}</small>
      <p>
        ${random.sentence}
        <b>${list(random.members.map(nameOf), 8)}</b>
      </p>
    <//>
  `;
}
