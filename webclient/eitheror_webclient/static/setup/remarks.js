// What the reader did by itself. All that it left out can be ticked again.

import { Check } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import { usePages } from "../ui/use-pages.js";
import { html, useMemo } from "../ui/view.js";
import { changeColumns, changeReading, columnsOf } from "./draft.js";

/** @typedef {import("./draft.js").Editing} Editing */

/** The use that a tick gives. @param {Api.ColumnPreview} column @returns {Api.ColumnPreview["use"]} */
export function roleOnceTicked({ comparable, cells, left_out_because, ordered }) {
  const filled = cells.filter((cell) => cell.trim());
  if (filled.length && filled.every((cell) => /^https?:\/\//i.test(cell))) return "link";
  return comparable && (ordered || !left_out_because.endsWith("free text")) ? "judge" : "text";
}

/** @param {Editing} props */
export function Remarks(props) {
  const { notes } = props.plan;
  const remarks = useMemo(() => notes.filter(({ code }) => code !== "ambiguous" && code !== "orientation"), [notes]);
  const { shown, controls } = usePages(remarks, ({ message }) => message, "remarks", 8);
  return html`
    <${LeftOut} ...${props} />
    ${
      remarks.length > 0 &&
      html`
        <${Panel} title="Good to know">
          <ul class="remarks">
            ${shown.map(({ message }) => html`<li>${message}</li>`)}
          </ul>
          ${controls}
        <//>
      `
    }
  `;
}

/** @param {Editing} props */
function LeftOut(props) {
  const { plan, choices, choose } = props;
  const columns = columnsOf(props).filter(({ left_out_because }) => left_out_because);
  const { shown, controls } = usePages(plan.left_out_rows, ({ text }) => text, "rows left out", 8);
  if (!columns.length && !plan.left_out_rows.length) return null;
  const kept = choices.reading.keep_rows ?? [];
  /** @param {string} text */
  const keepRow = (text) => (/** @type {boolean} */ keep) =>
    choose(changeReading({ keep_rows: keep ? [...kept, text] : kept.filter((other) => other !== text) }));
  return html`
    <${Panel} title="Left out" sentence="Tick any that you want after all.">
      ${columns.map(
        (column) => html`
          <${Check}
            label="The column “${column.key}”"
            hint="Left out because ${column.left_out_because}."
            checked=${column.use !== "none"}
            onChange=${(/** @type {boolean} */ used) =>
              choose(changeColumns([column.key], { use: used ? roleOnceTicked(column) : "none" }))} />
        `,
      )}
      ${shown.map(
        ({ text, taken_for }) => html`
          <${Check}
            label="The row “${text}”"
            hint="Taken for ${taken_for}."
            checked=${kept.includes(text)}
            onChange=${keepRow(text)} />
        `,
      )}
      ${controls}
    <//>
  `;
}
