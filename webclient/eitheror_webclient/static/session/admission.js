// Who may still come in: the join code, a burst of joins, and tickets.
import { CarefulButton } from "../ui/dialog.js";
import { Field, NumberInput } from "../ui/fields.js";
import { Failure, Notice } from "../ui/notice.js";
import { sessionAddress } from "../ui/route.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { CopyList } from "./copy-list.js";

/** @typedef {import("./page.js").Running} Running */

/** So many joins within ten seconds are a full room scanning at once, or one program. */
const BURST = 10;

/** @param {Running} props */
export function Burst({ session }) {
  const { burst } = session.turnout;
  const [accepted, accept] = useState(0);
  if (burst < BURST || burst === accepted || session.status !== "open") return null;
  return html`
    <${Notice} tone="warn">
      ${burst} people joined with the code within ten seconds. If that was not your room, replace the code and remove
      them under <a href=${sessionAddress(session.id, "participants")}>the list of participants</a>.
      <button type="button" class="button small" onClick=${() => accept(burst)}>That was my room</button>
    <//>
  `;
}

/** @param {Running} props */
export function Admission({ session, api }) {
  const { busy, error, run } = useAction();
  const { personal_links_only: stopped, anonymous } = session.settings;
  const toggle = () => api("PATCH", "", { settings: { personal_links_only: !stopped } });
  return html`
    <section class="card stack">
      <div class="row spread">
        <div>
          <h2>Joining</h2>
          <p class="muted">
            ${stopped ? `Only ${anonymous ? "tickets" : "personal links"} admit new people.` : "Anyone with the code can join."}
            Those who have joined can carry on.
          </p>
        </div>
        <div class="row">
          <button type="button" class="button small" aria-disabled=${busy} onClick=${() => run(toggle)}>
            ${stopped ? "Let people join by code" : "Stop new joiners"}
          </button>
          <${CarefulButton}
            look="small"
            question="Replace the join code?"
            confirm="Replace"
            action=${() => api("DELETE", "/links/join")}
            consequence="The old code, its link and its QR code stop working at once. Those who have joined can carry on.">
            Replace the code
          <//>
        </div>
      </div>
      <${Failure} error=${error} />
    </section>
  `;
}

/** @param {Running} props */
export function Tickets({ api }) {
  const [count, setCount] = useState(/** @type {number | null} */ (10));
  const [urls, setUrls] = useState(/** @type {string[]} */ ([]));
  const { busy, error, submit } = useAction();
  async function issue() {
    const { tickets } = /** @type {{tickets: {url: string}[]}} */ (await api("POST", "/tickets", { count }));
    setUrls([...urls, ...tickets.map(({ url }) => url)]);
  }
  return html`
    <section class="card stack">
      <div>
        <h2>One-time tickets</h2>
        <p class="muted">
          Each link admits one person, and is not tied to their answers. Copy them now, since they are shown only once.
        </p>
      </div>
      <form class="row invite" onSubmit=${submit(issue)}>
        <${Field} label="Number of tickets">
          <${NumberInput} required min="1" max="1000" step="1" value=${count} onChange=${setCount} />
        <//>
        <button class="button" aria-disabled=${busy}>Make tickets</button>
      </form>
      <${Failure} error=${error} />
      ${urls.length > 0 && html`<${CopyList} label="Tickets" rows=${urls.map((url) => [url])} />`}
    </section>
  `;
}
