import { html, useState } from "../ui/view.js";

/** The titles of the open folds, which stay open while their content is loaded anew. */
const opened = new Set();

/**
 * A part of the result that unfolds on request. Its content is drawn, and loaded, only then.
 * @param {{title: string, hint?: string, children: Children}} props
 */
export function Fold({ title, hint, children }) {
  const [open, setOpen] = useState(opened.has(title));
  /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
  function toggled({ currentTarget }) {
    if (currentTarget.open) opened.add(title);
    else opened.delete(title);
    setOpen(currentTarget.open);
  }
  return html`
    <details class="card unfolding" open=${open} onToggle=${toggled}>
      <summary>${title} ${hint && html`<small>${hint}</small>`}</summary>
      ${open && html`<div class="panels">${children}</div>`}
    </details>
  `;
}
