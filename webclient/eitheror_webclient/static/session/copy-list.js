import { Copy } from "../ui/copy.js";
import { inert } from "../ui/files.js";
import { html } from "../ui/view.js";

/**
 * Lines to copy in one go. Tabs part their cells, so that they paste into a spreadsheet's columns.
 * @param {{label: string, rows: string[][]}} props
 */
export function CopyList({ label, rows }) {
  const text = rows.map((cells) => cells.map(inert).join("\t")).join("\n");
  return html`<${Copy} label=${label} text=${text} lines=${Math.min(rows.length + 1, 8)} />`;
}
