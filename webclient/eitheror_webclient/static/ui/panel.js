import { html } from "./view.js";

/** @typedef {{title: Children, sentence?: Children, children?: Children}} Titled */

/** @param {Titled} props The children are controls, which stand beside it. */
export function Heading({ title, sentence, children }) {
  return html`
    <div class="row spread">
      <div>
        <h2>${title}</h2>
        ${sentence && html`<p class="muted">${sentence}</p>`}
      </div>
      ${children && html`<div class="row">${children}</div>`}
    </div>
  `;
}

/** A card under a heading. @param {Titled & {wide?: boolean}} props */
export function Panel({ title, sentence, wide = false, children }) {
  return html`
    <section class="card stack panel ${wide ? "wide" : ""}">
      <${Heading} title=${title} sentence=${sentence} /> ${children}
    </section>
  `;
}
