// The ways to get a table or a list in. What is typed goes straight into the draft.

import { Button } from "../ui/button.js";
import { Field, FileButton, TextArea, TextInput } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { replaced } from "../ui/lists.js";
import { Scroller } from "../ui/table.js";
import { html, useState } from "../ui/view.js";

export const ENTRIES = {
  upload: { label: "Upload", View: Upload },
  paste: { label: "Paste", View: Paste },
  type: { label: "Type", View: Type },
  names: { label: "Names", View: Names },
};

const blank = (/** @type {number} */ length) => Array.from({ length }, () => "");
const EMPTY_GRID = [["Alternative", ...blank(3)], blank(4), blank(4), blank(4)];
const HINTS = [
  ["", "Price", "Quality"],
  ["First option", "$1,200", "Good"],
  ["Second option", "$900", "Fair"],
];

/** @param {{value?: {name: string}, onFile: (file: File) => void}} props */
function Upload({ value, onFile }) {
  const [over, setOver] = useState(false);
  /** @param {DragEvent} event */
  function dragged(event) {
    event.preventDefault();
    setOver(event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer?.files[0];
    if (file) onFile(file);
  }
  return html`
    <div class="drop ${over ? "over" : ""}" onDragOver=${dragged} onDragLeave=${dragged} onDrop=${dragged}>
      ${value && html`<b>${value.name}</b>`}
      <${FileButton} primary=${!value} accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods" onFile=${onFile}>
        <${Icon} name="upload" />
        Choose a file
      <//>
      <small>or drop it here. Excel, OpenDocument, CSV or TSV, up to 20 MB.</small>
    </div>
  `;
}

/** @param {{value?: string, onChange: (text: string) => void}} props */
function Paste({ value = "", onChange }) {
  return html`
    <${Field} label="Cells copied from a spreadsheet, with their headings">
      <${TextArea} rows="8" wrap="off" value=${value} onChange=${onChange} />
    <//>
  `;
}

/** @param {{value?: string, onChange: (text: string) => void}} props */
function Names({ value = "", onChange }) {
  const lines = value.split("\n").filter((line) => line.trim()).length;
  return html`
    <${Field} label="One name on each line" hint=${lines ? count(lines, "line") : "Type or paste from 2 to 500."}>
      <${TextArea} rows="10" value=${value} onChange=${onChange} />
    <//>
  `;
}

/** @param {{value?: string[][], onChange: (cells: string[][]) => void}} props */
function Type({ value: cells = EMPTY_GRID, onChange }) {
  /** @param {number} row @param {number} column */
  const input = (row, column) => html`
    <${TextInput}
      value=${cells[row][column]}
      placeholder=${HINTS[row]?.[column]}
      aria-label=${row === 0 ? `Heading of column ${column + 1}` : `Row ${row}, column ${column + 1}`}
      onChange=${(/** @type {string} */ text) => onChange(replaced(cells, row, replaced(cells[row], column, text)))} />
  `;
  return html`
    <${Scroller} label="Your table">
      <table class="typed">
        <tbody>
          ${cells.map(
            (line, row) => html`
              <tr>
                ${line.map((_, column) => html`<td>${input(row, column)}</td>`)}
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
    <div class="row">
      <${Button} look="small" icon="plus" onClick=${() => onChange([...cells, blank(cells[0].length)])}>Add a row<//>
      <${Button} look="small" icon="plus" onClick=${() => onChange(cells.map((line) => [...line, ""]))}>Add a column<//>
    </div>
  `;
}
