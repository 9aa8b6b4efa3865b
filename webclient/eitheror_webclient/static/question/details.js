// The columns that are shown and not judged.
import { ROOT } from "../service/http.js";
import { html } from "../ui/view.js";

/** @param {{side: Api.Side}} props */
export function Details({ side }) {
  return (side.details ?? []).filter(({ value }) => value).map((detail) => html`<${Detail} ...${detail} />`);
}

/** @param {{name: string, kind: string, value: string}} props */
function Detail({ name, kind, value }) {
  if (kind === "picture")
    return html`<img class="picture" src=${new URL(value.replace(/^\//, ""), ROOT)} alt=${name} />`;
  if (kind === "link" && /^https?:\/\//i.test(value)) {
    // Following a link is not choosing the card that it is on.
    const keep = (/** @type {Event} */ event) => event.stopPropagation();
    return html`<a class="detail" href=${value} target="_blank" rel="noopener noreferrer" onClick=${keep}>${name}</a>`;
  }
  return html`<span class="detail"><small>${name}</small> ${value}</span>`;
}
