// What the reader did by itself, for the facilitator to know.
import { usePages } from "../ui/use-pages.js";
import { html, useMemo } from "../ui/view.js";
import { DOUBT_CODES } from "./doubts.js";

/** @param {{table: Api.Table}} props */
export function Remarks({ table }) {
  const remarks = useMemo(
    () => [
      ...table.left_out.map(({ name, reason }) => `The column “${name}” is left out because ${reason}.`),
      ...table.notes.filter(({ code }) => !DOUBT_CODES.includes(code)).map(({ message }) => message),
    ],
    [table],
  );
  const { shown, controls } = usePages(remarks, (remark) => remark, "remarks", 8);
  if (!remarks.length) return null;
  return html`
    <section class="card stack">
      <h2>Good to know</h2>
      <ul class="remarks">
        ${shown.map((remark) => html`<li>${remark}</li>`)}
      </ul>
      ${controls}
    </section>
  `;
}
