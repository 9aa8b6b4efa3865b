// How a column is worded and used.

import { IconButton } from "../ui/button.js";
import { Field, Select, TextArea, TextInput } from "../ui/fields.js";
import { html } from "../ui/view.js";
import { changeColumns, columnChoice, faultAt, isCompared, own, withEntry } from "./draft.js";

/** @typedef {import("./draft.js").Editing & {column: Api.ColumnPreview}} Props */

const USES = [
  ["judge", "Judged on the table’s values"],
  ["rate", "Rated by each participant"],
  ["text", "Only shown, as text"],
  ["link", "Only shown, as a link"],
  ["id", "Only shown, as an outside id"],
  ["picture", "Only shown, as a picture"],
  ["none", "Left out"],
];

/**
 * A text of a column's choice.
 * @param {Props & {field: "name" | "unit" | "description" | "group" | "low" | "high", label: string, hint?: string,
 *   placeholder?: string}} props
 */
export function ColumnText({ plan, choices, choose, column, field, label, hint, placeholder }) {
  const typed = columnChoice(choices, column.key)[field];
  const unnamed = field === "name" && /^Criterion \d+$/.test(column.key);
  return html`
    <${Field} label=${label} hint=${hint} error=${typed ? faultAt(plan, field, column.key) : ""}>
      <${TextInput}
        maxlength=${{ description: 2000, unit: 30 }[String(field)] ?? 200}
        placeholder=${placeholder}
        value=${typed ?? (unnamed ? "" : (column[field] ?? ""))}
        onChange=${(/** @type {string} */ text) => choose(changeColumns([column.key], { [field]: text }))} />
    <//>
  `;
}

/** @param {Props & {label: string}} props */
export function LevelLines({ plan, choices, choose, column: { key, levels }, label }) {
  const lines = columnChoice(choices, key).levels ?? levels;
  return html`
    <${Field} label=${label} hint="One on each line." error=${lines.some(Boolean) ? faultAt(plan, "levels", key) : ""}>
      <${TextArea}
        rows=${Math.max(4, lines.length)}
        value=${lines.join("\n")}
        onChange=${(/** @type {string} */ text) => choose(changeColumns([key], { levels: text.split("\n") }))} />
    <//>
  `;
}

/** @param {Props} props */
export function RemoveColumn({ choose, column: { key, name } }) {
  const remove = () =>
    choose(({ columns, impossible }) => ({
      columns: withEntry(columns, key, undefined),
      impossible: impossible.filter((levels) => own(levels, key) === undefined),
    }));
  return html`<${IconButton} icon="close" label="Remove ${name}" onClick=${remove} />`;
}

/** @param {Props} props */
export function ColumnDetails(props) {
  const { choices, choose, column } = props;
  const uses = USES.filter(([use]) =>
    use === "judge" ? column.comparable : use !== "rate" || choices.kind === "criteria",
  );
  /** A scale for ratings is no order of the table's own levels. @param {Api.ColumnPreview["use"]} use */
  const changeUse = (use) =>
    choose(changeColumns([column.key], { use, ...([use, column.use].includes("rate") && { levels: null }) }));
  return html`
    <div class="naming fields" role="group" aria-label="Wording of ${column.key}">
      <${ColumnText} ...${props} field="name" label="Name" placeholder=${column.key} />
      <${Field} label="Use"><${Select} value=${column.use} options=${uses} onChange=${changeUse} /><//>
      ${
        isCompared(column) &&
        html`
          ${!column.levels.length && html`<${ColumnText} ...${props} field="unit" label="Unit" placeholder="€, kg, %" />`}
          <${ColumnText} ...${props} field="description" label="Description" hint="Participants can read it." />
          ${
            choices.kind === "criteria" &&
            html`<${ColumnText}
              ...${props}
              field="group"
              label="Group"
              hint="Criteria of a group are shown together." />`
          }
          ${column.use === "rate" && html`<${LevelLines} ...${props} label="Scale, the lowest first" />`}
        `
      }
    </div>
  `;
}
