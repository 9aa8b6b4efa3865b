import { Dialog } from "../ui/dialog.js";
import { inert } from "../ui/files.js";
import { Icon } from "../ui/icon.js";
import { html, useRef, useState } from "../ui/view.js";

/**
 * Lines to copy in one go. Tabs part their cells, so that they paste into a spreadsheet's columns.
 * @param {{label: string, rows: string[][]}} props
 */
export function CopyList({ label, rows }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    area.current?.select();
    setCopied(document.execCommand("copy"));
  }
  const text = rows.map((cells) => cells.map(inert).join("\t")).join("\n");
  return html`
    <div class="copy list" onFocusOut=${() => setCopied(false)}>
      <textarea ref=${area} readonly rows=${Math.min(rows.length + 1, 8)} aria-label=${label} value=${text} />
      <button type="button" class="button" onClick=${copy}>
        <${Icon} name=${copied ? "check" : "copy"} />
        <span aria-live="polite">${copied ? "Copied" : "Copy all"}</span>
      </button>
    </div>
  `;
}

/**
 * A button that opens such lines in a dialog. They are made only then, since there may be tens of thousands.
 * @param {{title: string, hint: string, label: string, rows: () => string[][]}} props
 */
export function CopyListButton({ title, hint, label, rows }) {
  const [shown, setShown] = useState(false);
  return html`
    <button type="button" class="button small" onClick=${() => setShown(true)}>${title}</button>
    ${
      shown &&
      html`
        <${Dialog} title=${title} onClose=${() => setShown(false)}>
          <p class="muted">${hint}</p>
          <${CopyList} label=${label} rows=${rows()} />
        <//>
      `
    }
  `;
}
