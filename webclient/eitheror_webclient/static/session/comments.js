// What participants wrote at the end, which only the facilitator reads.
import { PACE } from "../results/use-explanation.js";
import { Dialog } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

/** @param {import("./page.js").Running} props */
export function Comments({ session, api }) {
  const comments = useLoaded(
    async () => /** @type {{name: string, text: string}[]} */ ((await api("GET", "/comments")).comments),
    session.version,
    PACE,
  ).value;
  const [reading, setReading] = useState(false);
  if (!comments?.length) return null;
  return html`
    <button type="button" class="button" onClick=${() => setReading(true)}>
      Read ${count(comments.length, "comment")}
    </button>
    ${
      reading &&
      html`
        <${Dialog} wide title="Comments" onClose=${() => setReading(false)}>
          <p class="muted">Only facilitators see these. They are left out of the report.</p>
          ${comments.map(
            ({ name, text }) =>
              html`<blockquote class="card">
                <p class="comment">${text}</p>
                ${name && html`<small>${name}</small>`}
              </blockquote>`,
          )}
        <//>
      `
    }
  `;
}
