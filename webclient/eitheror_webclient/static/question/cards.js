// The two sides of a question, as cards to tap, and what they have in common.
import { list } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { compare, contents, HANDS, isWhatIf, LETTER, lineName, sideName, spending } from "./comparison.js";
import { Details } from "./details.js";

/** @typedef {import("./comparison.js").Hand} Hand */
/** @typedef {import("./comparison.js").Line} Line */
/** @typedef {import("./comparison.js").Framing} Framing */

/** More lines than this do not fit a phone at full size. */
const ROOMY_LINES = 5;

/** @param {{pair: Api.Pair, framing: Framing, chosen?: Api.Choice, onChoose: (hand: Hand) => void}} props */
export function Cards({ pair, framing, chosen, onChoose }) {
  const lines = compare(pair, framing);
  const different = lines.filter((line) => !line.same);
  const same = lines.filter((line) => line.same);
  const { both } = contents(pair, "left", framing);
  const described = framing.criteria.filter(({ description }) => description);
  const look = lines.length ? (different.length > ROOMY_LINES ? "dense" : "") : "plain";
  return html`
    <div class="cards ${look}" style=${{ "--lines": different.length }}>
      ${HANDS.map((hand) => {
        const name = sideName(pair[hand], hand, framing);
        return html`
          <div
            class="side ${hand} ${isWhatIf(pair[hand]) ? "imagined" : ""} ${chosen === hand ? "chosen" : ""}"
            data-name=${name}
            onClick=${() => onChoose(hand)}>
            <div class="side-heading">
              <h3 class="side-name"><span class="letter">${LETTER[hand]}</span> ${name}</h3>
            </div>
            <${Facts} pair=${pair} hand=${hand} framing=${framing} />
            ${different.map(
              (line, position) => html`
                <div class="side-row">
                  ${line.group && line.group !== different[position - 1]?.group && html`<h4>${line.group}</h4>`}
                  <${Value} line=${line} hand=${hand} />
                </div>
              `,
            )}
          </div>
        `;
      })}
    </div>
    ${
      both.length > 0 &&
      html`
        <details class="folded">
          <summary>${t("cards-in-both", { count: both.length })}</summary>
          <ul>
            ${both.map((name) => html`<li>${name}</li>`)}
          </ul>
        </details>
      `
    }
    <${Terms}
      summary=${t("cards-same", {
        names: list(
          same.map(({ name }) => name),
          3,
        ),
      })}
      terms=${same.map((line) => [line.name, line.left])} />
    <${Terms}
      summary=${t("cards-meanings")}
      terms=${described.map((criterion) => [lineName(criterion), criterion.description])} />
  `;
}

/** @param {{pair: Api.Pair, hand: Hand, framing: Framing}} props */
function Facts({ pair, hand, framing }) {
  const { only } = contents(pair, hand, framing);
  const cost = spending(pair[hand], framing);
  return html`
    <div class="side-facts">
      <${Details} side=${pair[hand]} />
      ${only.length > 0 && html`<span class="detail">${t("side-only", { names: list(only, 6) })}</span>`}
      ${cost && html`<b class="detail">${cost}</b>`}
    </div>
  `;
}

/** @param {{line: Line, hand: Hand}} props */
function Value({ line, hand }) {
  const better = line.better === hand;
  return html`
    <span class="line ${better ? "better" : ""}">
      <span class="line-name">${line.name}</span>
      <span class="line-value">${line[hand]}</span>
      ${
        better &&
        html`
          <span class="line-lead">
            <${Icon} name="check" />
            ${line.lead} ${line.lead !== line.mark && html`<span class="unseen">(${line.mark})</span>`}
          </span>
        `
      }
    </span>
  `;
}

/** @param {{summary: string, terms: string[][]}} props */
function Terms({ summary, terms }) {
  if (!terms.length) return null;
  return html`
    <details class="folded">
      <summary>${summary}</summary>
      <dl>
        ${terms.map(
          ([term, text]) => html`
            <div>
              <dt>${term}</dt>
              <dd>${text}</dd>
            </div>
          `,
        )}
      </dl>
    </details>
  `;
}
