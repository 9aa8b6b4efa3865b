// Getting a table in: upload, paste, type, or take an example.

import { Check, Field, FileButton, TextArea, TextInput, Tiles } from "../ui/fields.js";
import { titleOf } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { Scroller } from "../ui/scroller.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { readDraft } from "./draft.js";
import { EXAMPLES, exampleDraft } from "./examples.js";

/** @typedef {import("./draft.js").Source} Source */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{source?: Source, onSource: (source: Source) => void}} WayProps */

const WAYS = { upload: Upload, paste: Paste, type: Type };

/** @param {{draft: Draft | null, adminKey: string, onRead: (draft: Draft) => void, discard: () => void}} props */
export function TableStep({ draft, adminKey, onRead, discard }) {
  const last = draft?.source;
  /** @type {keyof WAYS} */
  const lastWay = last?.typed ? "type" : last?.pasted ? "paste" : "upload";
  const [way, setWay] = useState(/** @type {keyof WAYS} */ (lastWay));
  const { busy, error, run } = useAction();
  const [transpose, setTranspose] = useState(false);
  const onSource = (/** @type {Source} */ source) =>
    run(async () => onRead(await readDraft({ ...source, transpose }, adminKey)));
  return html`
    ${
      draft &&
      html`<${Notice}
        ><div class="row spread">
          ${`You have a draft, “${titleOf(draft)}”. Continue with it, or bring another table to replace it.`}<button
            type="button"
            class="button small"
            onClick=${discard}>
            Discard the draft
          </button>
        </div><//
      >`
    }
    <section class="card stack">
      <p class="muted">
        One row for each alternative, and one column for each thing that matters. Your spreadsheet can stay as it is.
      </p>
      <${Tiles}
        compact
        legend="How to enter the table"
        value=${way}
        onChange=${setWay}
        options=${[
          ["upload", "Upload"],
          ["paste", "Paste"],
          ["type", "Type"],
        ]} />
      <${WAYS[way]} source=${last} onSource=${onSource} />
      ${busy && html`<${Waiting}>Reading the table…<//>`}
      <${Failure} error=${error} />
      ${
        (error || transpose) &&
        html`<${Check} label="The alternatives are in columns" checked=${transpose} onChange=${setTranspose} />`
      }
    </section>
    <div>
      <h2>Or start from an example</h2>
      <p class="muted">Their names and figures are invented.</p>
    </div>
    <div class="offers">
      ${EXAMPLES.map(
        (example) => html`
          <button
            type="button"
            class="card"
            onClick=${() => run(async () => onRead(await exampleDraft(example, adminKey)))}>
            <span class="badge">${example.tag}</span>
            <b>${example.title}</b>
            <small>${example.blurb}</small>
          </button>
        `,
      )}
    </div>
  `;
}

/** @param {WayProps} props */
function Upload({ onSource }) {
  const [over, setOver] = useState(false);
  const take = (/** @type {File} */ file) => onSource({ content: file, filename: file.name });
  /** @param {DragEvent} event */
  function dragged(event) {
    event.preventDefault();
    setOver(event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer?.files[0];
    if (file) take(file);
  }
  return html`
    <div class="drop ${over ? "over" : ""}" onDragOver=${dragged} onDragLeave=${dragged} onDrop=${dragged}>
      <${FileButton} primary accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods" onFile=${take}>
        <${Icon} name="upload" />
        Choose a file
      <//>
      <small>or drop it here. Excel, OpenDocument, CSV or TSV, up to 20 MB.</small>
    </div>
  `;
}

/** @param {WayProps} props */
function Paste({ source, onSource }) {
  const [text, setText] = useState(source?.pasted ?? "");
  return html`
    <${Field} label="Cells copied from a spreadsheet, with their headings">
      <${TextArea} rows="8" wrap="off" value=${text} onChange=${setText} />
    <//>
    <div class="row end">
      <button
        type="button"
        class="button primary"
        disabled=${!text.trim()}
        onClick=${() => onSource({ content: new Blob([text]), pasted: text })}>
        Read the table
      </button>
    </div>
  `;
}

/** @param {WayProps} props */
function Type({ source, onSource }) {
  const blank = (/** @type {number} */ length) => Array.from({ length }, () => "");
  const [cells, setCells] = useState(source?.typed ?? [["Alternative", ...blank(3)], blank(4), blank(4), blank(4)]);
  const hints = [
    ["", "Price", "Quality"],
    ["First option", "$1,200", "Good"],
    ["Second option", "$900", "Fair"],
  ];
  /** @param {number} row @param {number} column */
  const input = (row, column) => html`
    <${TextInput}
      value=${cells[row][column]}
      placeholder=${hints[row]?.[column]}
      aria-label=${row === 0 ? `Heading of column ${column + 1}` : `Row ${row}, column ${column + 1}`}
      onChange=${(/** @type {string} */ text) =>
        setCells(cells.map((line, r) => line.map((old, c) => (r === row && c === column ? text : old))))} />
  `;
  const text = cells.map((line) => line.map((value) => `"${value.replaceAll('"', '""')}"`).join("\t")).join("\n");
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
    <div class="row spread">
      <div class="row">
        <button type="button" class="button small" onClick=${() => setCells([...cells, blank(cells[0].length)])}>
          <${Icon} name="plus" />
          Add a row
        </button>
        <button type="button" class="button small" onClick=${() => setCells(cells.map((line) => [...line, ""]))}>
          <${Icon} name="plus" />
          Add a column
        </button>
      </div>
      <button
        type="button"
        class="button primary"
        onClick=${() => onSource({ content: new Blob([text]), typed: cells })}>
        Read the table
      </button>
    </div>
  `;
}
