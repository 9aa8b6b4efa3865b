// The two sides of a question, as cards to tap. A card takes the click of its button, which serves the keyboard.
import { count, list, percent } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { html } from "../ui/view.js";
import { compare, contents, HANDS, isWhatIf, LETTER, sideName } from "./comparison.js";

/** @typedef {import("./comparison.js").Hand} Hand */
/** @typedef {import("./comparison.js").Line} Line */

/**
 * @param {{pair: Api.Pair, kind: Api.Kind, criteria: Api.Criterion[], chosen?: Api.Choice, locked: boolean,
 *   onChoose: (hand: Hand) => void}} props
 */
export function Cards({ pair, kind, criteria, chosen, locked, onChoose }) {
  const lines = compare(pair, withLikelihoods(kind, criteria));
  const different = lines.filter((line) => line.better);
  const same = lines.filter((line) => !line.better);
  const { both } = contents(pair.left, pair.right);
  return html`
    <div class="cards ${different.length > 6 ? "dense" : ""}" style=${{ "--lines": different.length }}>
      ${HANDS.map(
        (hand) => html`
          <div
            class="side ${hand} ${isWhatIf(pair[hand]) ? "imagined" : ""} ${chosen === hand ? "chosen" : ""}"
            onClick=${() => onChoose(hand)}>
            <${Heading} pair=${pair} hand=${hand} />
            ${different.map((line) => html`<${Value} line=${line} hand=${hand} />`)}
            <button type="button" class="choose" aria-disabled=${locked} aria-keyshortcuts=${LETTER[hand]}>
              Choose ${LETTER[hand]}
              <span class="unseen">(${sideName(pair[hand], hand)})</span>
            </button>
          </div>
        `,
      )}
    </div>
    ${
      both.length > 0 &&
      html`
        <details class="same">
          <summary>${count(both.length, "item")} in both portfolios</summary>
          <ul>
            ${both.map((name) => html`<li>${name}</li>`)}
          </ul>
        </details>
      `
    }
    ${
      same.length > 0 &&
      html`
        <details class="same">
          <summary>
            The same in both:
            ${list(
              same.map((line) => line.name),
              3,
            )}
          </summary>
          <dl>
            ${same.map(
              (line) => html`
                <div>
                  <dt>${line.name}</dt>
                  <dd>${line.left}</dd>
                </div>
              `,
            )}
          </dl>
        </details>
      `
    }
  `;
}

/** @param {Api.Kind} kind @param {Api.Criterion[]} criteria */
function withLikelihoods(kind, criteria) {
  const total = criteria.reduce((sum, { weight }) => sum + (weight ?? 0), 0);
  if (kind === "criteria" || !total) return criteria;
  const word = kind === "scenarios" ? " likely" : "";
  return criteria.map((c) => ({ ...c, name: `${c.name} (${percent((c.weight ?? 0) / total)}${word})` }));
}

/** @param {{pair: Api.Pair, hand: Hand}} props */
function Heading({ pair, hand }) {
  const side = pair[hand];
  const { only } = contents(side, pair[hand === "left" ? "right" : "left"]);
  return html`
    <span class="side-heading">
      <span class="side-name"> <span class="letter">${LETTER[hand]}</span> ${sideName(side, hand)} </span>
      ${only.length > 0 && html`<span class="side-items">Only here: ${list(only, 6)}</span>`}
    </span>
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
            ${line.lead} ${line.lead !== "better" && html`<span class="unseen">, which is better</span>`}
          </span>
        `
      }
    </span>
  `;
}
