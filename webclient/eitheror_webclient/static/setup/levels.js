// Putting a column's text levels in order. `direction` stays null until the facilitator has agreed to the order.
import { Check, Tiles } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { html } from "../ui/view.js";
import { columnName, withColumn, withOrder } from "./draft.js";

/** @typedef {import("./draft.js").Editing & {column: number, suggested: boolean}} Props `suggested`: the order shown awaits a yes. */

/** @param {Props} props */
export function Levels(props) {
  return html`<${props.draft.columns[props.column].order.length === 2 ? EitherLevel : Ladder} ...${props} />`;
}

/** @param {Props} props */
function EitherLevel({ draft, update, column, suggested }) {
  const { levels } = draft.table.columns[column];
  const name = columnName(draft, column);
  const { order, direction } = draft.columns[column];
  const options = levels.map((text, level) => [
    level,
    `“${text}” is better`,
    suggested && level === order[1] ? "Suggested" : "",
  ]);
  /** @param {number} better */
  function choose(better) {
    const ordered = { ...draft, ...withOrder(draft, column, [1 - better, better]) };
    update({ ...ordered, ...withColumn(ordered, column, { direction: "max" }) });
  }
  return html`<${Tiles} compact legend=${name} value=${direction && order[1]} options=${options} onChange=${choose} />`;
}

/** @param {Props} props */
function Ladder({ draft, update, column, suggested }) {
  const { levels } = draft.table.columns[column];
  const name = columnName(draft, column);
  const { order, direction } = draft.columns[column];
  const bestFirst = [...order].reverse();
  /** @param {number} place @param {number} step */
  function move(place, step) {
    if (bestFirst[place + step] === undefined) return;
    const moved = [...bestFirst];
    moved.splice(place + step, 0, ...moved.splice(place, 1));
    update(withOrder(draft, column, moved.reverse()));
  }
  return html`
    <div class="levels" role="group" aria-label="Levels of ${name}, the best first">
      <ol>
        ${bestFirst.map(
          (level, place) => html`
            <li key=${level}>
              <span>${levels[level]}</span>
              <small>${place === 0 ? "Best" : place === order.length - 1 ? "Worst" : ""}</small>
              <${IconButton}
                icon="up"
                label="Move ${levels[level]} up"
                aria-disabled=${place === 0}
                onClick=${() => move(place, -1)} />
              <${IconButton}
                icon="down"
                label="Move ${levels[level]} down"
                aria-disabled=${place === order.length - 1}
                onClick=${() => move(place, 1)} />
            </li>
          `,
        )}
      </ol>
      <div class="row spread">
        <${Check}
          label="This order is right"
          hint=${suggested ? "Suggested" : ""}
          checked=${direction !== null}
          onChange=${(/** @type {boolean} */ right) =>
            update(withColumn(draft, column, { direction: right ? "max" : null }))} />
        <button type="button" class="button small" onClick=${() => update(withOrder(draft, column, bestFirst))}>
          Reverse
        </button>
      </div>
    </div>
  `;
}
