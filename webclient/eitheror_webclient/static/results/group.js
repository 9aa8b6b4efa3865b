// How the members stand to one another.
import { nameOf, useRoster } from "../service/roster.js";
import { list, points } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";
import { Plot } from "./plot.js";
import { CautionScale, PriorityBars } from "./priorities.js";
import { ruleName } from "./rules.js";

const TONES = ["", "other", "third", "fourth"];
const toneOf = (/** @type {number} */ place) => TONES[place % TONES.length];

/** @param {number} camp */
export const campName = (camp) => t("camp-name", { number: camp + 1 });

/** @param {{agreement: Api.Agreement, people: number, remark?: string}} props */
export function Agreement({ agreement: { choosing, sentence }, people, remark = "" }) {
  return html`
    <${Panel} title=${t("agreement-title")} sentence="${sentence} ${remark}">
      <div class="gauges">
        <${Gauge}
          share=${choosing / people}
          figure=${t("agreement-count", { choosing, people })}
          caption=${t("agreement-choosing", { choosing })} />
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
  return html` <${Panel} wide title=${t("camp-title")} sentence=${sentence}>
    <div class="shares" aria-hidden="true">
      ${camps.map(({ share }, camp) => html`<span class=${toneOf(camp)} style=${{ flexGrow: share }} />`)}
    </div>
    <${Subgroups} groups=${camps.map((camp, place) => ({ ...camp, name: campName(place) }))} most=${5} />
  <//>`;
}

/**
 * What matters to each camp or segment.
 * @param {{groups: Pick<Api.Split["segments"][0], "name" | "size" | "sentence" | "priorities" | "risk">[], most?: number}} props
 */
export function Subgroups({ groups, most }) {
  return html`<div class="halves">
    ${groups.map(
      ({ name, size, sentence, priorities, risk }, place) =>
        html` <div>
          <h3 class="legend"><span class=${toneOf(place)}>${t("subgroup-size", { name, count: size })}</span></h3>
          <p class="muted">${sentence}</p>
          ${priorities && html`<${PriorityBars} priorities=${priorities} most=${most} tone=${toneOf(place)} />`}
          ${risk && html`<${CautionScale} risk=${risk} tone=${toneOf(place)} />`}
        </div>`,
    )}
  </div>`;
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
                  ${ruleName(rule)} ${rule === rules.rule && html`<span class="badge">${t("rule-in-force")}</span>`}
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
 * @param {Watched & {explanation: Api.Explanation}} props
 */
export function Individuals({ session, api, explanation: { losers, random_answerers: random } }) {
  const roster = useRoster(api, session.turnout.joined).value;
  /** @param {string} id */
  function named(id) {
    const participant = roster?.find(({ participant_id }) => participant_id === id);
    if (!participant) return "…";
    const name = nameOf(participant);
    return participant.simulated && !/simulated/i.test(name) ? `${name} (simulated)` : name;
  }
  if (!losers || !random) return null;
  const top = Math.max(...losers.losses, 0.2);
  const rows = losers.members.map((id, place) => ({
    label: named(id),
    text: points(losers.losses[place]),
    to: losers.losses[place],
    top,
    tone: "other",
  }));
  return html`
    <${Panel} title=${t("losers-title")} sentence=${losers.sentence}>
      ${rows.length > 0 && html`<${Bars} rows=${rows} />`}
      <small>${t("losers-key")}</small>
      <p>${random.sentence} ${random.members.length > 0 && html`<b>(${list(random.members.map(named), 8)})</b>`}</p>
    <//>
  `;
}
