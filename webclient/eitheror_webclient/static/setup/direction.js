// What is better in one column. Levels always stand lowest first, and the direction says which end is better.

import { AmountField } from "../editors/cell-input.js";
import { DIFFER, directionsOf } from "../editors/directions.js";
import { Button, IconButton } from "../ui/button.js";
import { Tiles } from "../ui/fields.js";
import { html, useState } from "../ui/view.js";
import { changeColumns, columnChoice, faultAt } from "./draft.js";

/** @typedef {import("./draft.js").Editing & {column: Api.ColumnPreview}} Props */

const IDEAL = ["ideal", "Closest to…"];

/** @param {Props} props */
export function Direction(props) {
  const { plan, choices, choose, column } = props;
  const { key, name, levels, direction, ordered } = column;
  const [ordering, setOrdering] = useState(!ordered);
  const ladder = levels.length > 2 && direction !== "any" && column.use !== "rate";
  const unordered = levels.length > 2 && !ordered;
  const ends = directionsOf(levels);
  const options = [...(unordered ? [["max", "There is an order"]] : ends), DIFFER, ...(levels.length ? [] : [IDEAL])];
  const suggested = direction ? null : column.suggested_direction;
  /** Naming the better of two levels settles their order. @param {Api.ColumnChoice["direction"]} next */
  const change = (next) =>
    choose(changeColumns([key], { direction: next, ...(!ordered && !unordered && next !== "any" && { levels }) }));
  const ideal = columnChoice(choices, key).ideal ?? "";
  return html`
    <div class="direction stack">
      ${
        choices.kind === "criteria" &&
        html`
          <${Tiles}
            compact
            legend=${name}
            value=${unordered && direction === "min" ? "max" : direction}
            options=${options.map(([value, label]) => [value, label, value === suggested ? "Suggested" : ""])}
            onChange=${change} />
        `
      }
      ${
        direction === "ideal" &&
        html`
          <${AmountField}
            label=${html`The ideal <span class="unseen">of ${name}</span>`}
            text=${ideal}
            unit=${column.unit}
            read=${{ value: column.ideal, fault: ideal === "" ? "" : faultAt(plan, "ideal", key) }}
            onChange=${(/** @type {string} */ text) => choose(changeColumns([key], { ideal: text }))} />
        `
      }
      ${
        (ladder || (!ordered && direction !== "any")) &&
        (ordering || !ordered
          ? html`<${Ladder} ...${props} />`
          : html`
              <small>
                ${levels.join(" < ")}
                <button type="button" class="link" onClick=${() => setOrdering(true)}>
                  Reorder<span class="unseen"> ${name}</span>
                </button>
              </small>
            `)
      }
    </div>
  `;
}

/** @param {Props} props */
function Ladder({ choose, column: { key, name, levels, direction, ordered } }) {
  const highestFirst = [...levels].reverse();
  const setOrder = (/** @type {string[]} */ lowestFirst) => choose(changeColumns([key], { levels: lowestFirst }));
  /** @param {number} place @param {number} step */
  function move(place, step) {
    if (highestFirst[place + step] === undefined) return;
    const moved = [...highestFirst];
    moved.splice(place + step, 0, ...moved.splice(place, 1));
    setOrder(moved.reverse());
  }
  const [top, bottom] = { max: ["Best", "Worst"], min: ["Worst", "Best"] }[String(direction)] ?? ["Highest", "Lowest"];
  return html`
    <div class="levels" role="group" aria-label="Levels of ${name}, the highest first">
      <ol>
        ${highestFirst.map(
          (level, place) => html`
            <li key=${level}>
              <span>${level}</span>
              <small>${place === 0 ? top : place === levels.length - 1 ? bottom : ""}</small>
              <${IconButton}
                icon="up"
                label="Move ${level} up"
                aria-disabled=${place === 0}
                onClick=${() => move(place, -1)} />
              <${IconButton}
                icon="down"
                label="Move ${level} down"
                aria-disabled=${place === levels.length - 1}
                onClick=${() => move(place, 1)} />
            </li>
          `,
        )}
      </ol>
      <div class="row spread">
        <${Button} look="small" onClick=${() => setOrder(highestFirst)}>Reverse<//>
        ${!ordered && html`<${Button} look="small primary" onClick=${() => setOrder(levels)}>This order is right<//>`}
      </div>
    </div>
  `;
}
