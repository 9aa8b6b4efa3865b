// What participants wrote at the end, which only the facilitator reads.

import { PACE } from "../results/use-explanation.js";
import { DialogButton } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/** @param {Watched} props */
export function Comments({ session, api }) {
  const comments = useLoaded(
    async () => /** @type {{name: string, text: string}[]} */ ((await api("GET", "/comments")).comments),
    session.version,
    PACE,
  ).value;

  if (!comments?.length) return null;
  return html`
    <${DialogButton} wide title="Comments" label="Read ${count(comments.length, "comment")}">
      <p class="muted">Only facilitators see these. They are left out of the report.</p>
      ${comments.map(
        ({ name, text }) =>
          html`<blockquote class="card">
            <p class="comment">${text}</p>
            ${name && html`<small>${name}</small>`}
          </blockquote>`,
      )}
    <//>
  `;
}
