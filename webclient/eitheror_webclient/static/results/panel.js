import { html } from "../ui/view.js";

/**
 * One explanation: a sentence and its chart.
 * @param {{title: string, sentence?: string, wide?: boolean, children: Children}} props
 */
export function Panel({ title, sentence, wide = false, children }) {
  return html`
    <section class="card stack panel ${wide ? "wide" : ""}">
      <div>
        <h2>${title}</h2>
        ${sentence && html`<p class="muted">${sentence}</p>`}
      </div>
      ${children}
    </section>
  `;
}
