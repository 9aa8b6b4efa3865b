// Criteria that are typed in, each with levels or a range, and the combinations that cannot occur.

import { Button, IconButton } from "../ui/button.js";
import { Field, Select, Tiles } from "../ui/fields.js";
import { replaced } from "../ui/lists.js";
import { Panel } from "../ui/panel.js";
import { html, useRef } from "../ui/view.js";
import { ColumnText, LevelLines, RemoveColumn } from "./column-details.js";
import { addCriterion, changeColumns, columnChoice, columnsOf, faultAt, own, withEntry } from "./draft.js";

/** @typedef {import("./draft.js").Editing} Editing */

const SHAPES = [
  [true, "Levels"],
  [false, "A range of numbers"],
];
const ENDS = [
  ["max", "More earns more points"],
  ["min", "Less earns more points"],
];

/** @param {Editing} props */
export function CriteriaStep(props) {
  const columns = columnsOf(props);
  const add = () => props.choose(addCriterion([], { direction: "max", levels: [] }));
  return html`
    <p class="muted">
      Name each thing that should count, and its levels or its range. Use plain words: people compare cases that are
      described by nothing else.
    </p>
    ${columns.map((column) => html`<${Criterion} key=${column.key} ...${props} column=${column} />`)}
    <div>
      <${Button} look=${columns.length ? "" : "primary"} icon="plus" onClick=${add}>Add a criterion<//>
    </div>
    <${Impossible} ...${props} />
  `;
}

/** @param {Editing & {column: Api.ColumnPreview}} props */
function Criterion(props) {
  const { choices, choose, column } = props;
  const typed = columnChoice(choices, column.key).levels;
  const hasLevels = Boolean(typed);
  const lastLevels = useRef(typed ?? []);
  lastLevels.current = typed ?? lastLevels.current;
  const change = (/** @type {import("./draft.js").ColumnChoice} */ to) => choose(changeColumns([column.key], to));
  return html`
    <section class="card stack criterion" role="group" aria-label=${column.key}>
      <div class="row spread">
        <${Tiles}
          compact
          legend="${column.name} has"
          value=${hasLevels}
          options=${SHAPES}
          onChange=${(/** @type {boolean} */ levels) => change({ levels: levels ? lastLevels.current : null, direction: "max" })} />
        <${RemoveColumn} ...${props} />
      </div>
      <div class="fields">
        <${ColumnText} ...${props} field="name" label="Name" placeholder=${column.key} />
        <${ColumnText} ...${props} field="description" label="Description" hint="Participants can read it." />
        ${
          hasLevels
            ? html`<${LevelLines} ...${props} label="Levels, from fewest points to most" />`
            : html`
                <${ColumnText} ...${props} field="unit" label="Unit" placeholder="€, months, %" />
                <${ColumnText} ...${props} field="low" label="Lowest" />
                <${ColumnText} ...${props} field="high" label="Highest" />
              `
        }
      </div>
      ${
        hasLevels ||
        html`
          <${Tiles}
            compact
            legend="Points for ${column.name}"
            value=${column.direction}
            options=${ENDS}
            onChange=${(/** @type {Api.Direction} */ direction) => change({ direction })} />
        `
      }
    </section>
  `;
}

/** @param {Editing} props */
function Impossible({ plan, choices: { impossible }, choose }) {
  const columns = plan.preview.columns.filter(({ levels }) => levels.length > 1);
  if (columns.length < 2 && !impossible.length) return null;
  /** @param {number} index @param {Record<string, string>[]} next */
  const replace = (index, ...next) => choose((now) => ({ impossible: replaced(now.impossible, index, ...next) }));
  return html`
    <${Panel} title="Combinations that cannot occur" sentence="Nobody is asked about a case that matches one of these.">
      ${impossible.map(
        (combination, index) => html`
          <div class="stack divided" role="group" aria-label="Combination ${index + 1}">
            <div class="fields">
              ${columns.map(
                ({ key, name, levels }) => html`
                  <${Field} label=${name}>
                    <${Select}
                      value=${own(combination, key)}
                      options=${[[undefined, "Any"], ...levels]}
                      onChange=${(/** @type {string | undefined} */ level) =>
                        replace(index, withEntry(combination, key, level))} />
                  <//>
                `,
              )}
            </div>
            <div class="row spread">
              <small class="fault">${faultAt(plan, `impossible.${index}`)}</small>
              <${IconButton} icon="close" label="Remove combination ${index + 1}" onClick=${() => replace(index)} />
            </div>
          </div>
        `,
      )}
      <div>
        <${Button} look="small" icon="plus" onClick=${() => choose((now) => ({ impossible: [...now.impossible, {}] }))}>
          Rule out a combination
        <//>
      </div>
    <//>
  `;
}
