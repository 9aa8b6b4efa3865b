// Who may still come in: the join code, a burst of joins, and tickets.

import { ActionButton } from "../ui/action-button.js";
import { Button } from "../ui/button.js";
import { CarefulButton } from "../ui/dialog.js";
import { Field, NumberInput } from "../ui/fields.js";
import { Failure, Notice } from "../ui/notice.js";
import { Heading, Panel } from "../ui/panel.js";
import { sessionAddress } from "../ui/route.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { CopyList } from "./copy-list.js";

/** So many joins within ten seconds are a full room scanning at once, or one program. */
const BURST = 10;

/** @param {Watched} props */
export function Burst({ session }) {
  const { burst } = session.turnout;
  const [accepted, accept] = useState(0);
  if (burst < BURST || burst === accepted || session.status !== "open") return null;
  return html`
    <${Notice} tone="warn">
      <p>
        ${burst} people joined with the code within ten seconds. If that was not your room, replace the code and remove
        them under <a href=${sessionAddress(session.id, "participants")}>the list of participants</a>.
      </p>
      <${Button} look="small" onClick=${() => accept(burst)}>That was my room<//>
    <//>
  `;
}

/** @param {Watched} props */
export function Admission({ session, api }) {
  const { personal_links_only: stopped, anonymous } = session.settings;
  const who = stopped
    ? `Only ${anonymous ? "tickets" : "personal links"} admit new people.`
    : "Anyone with the code can join.";
  const toggle = () => api("PATCH", "", { settings: { personal_links_only: !stopped } });
  return html`
    <section class="card">
      <${Heading} title="Joining" sentence="${who} Those who have joined can carry on.">
        <${ActionButton} look="small" action=${toggle}>${stopped ? "Let people join by code" : "Stop new joiners"}<//>
        <${CarefulButton}
          look="small"
          question="Replace the join code?"
          confirm="Replace"
          action=${() => api("DELETE", "/links/join")}
          consequence="The old code, its link and its QR code stop working at once. Those who have joined can carry on.">
          Replace the code
        <//>
      <//>
    </section>
  `;
}

/** @param {Watched} props */
export function Tickets({ api }) {
  const [count, setCount] = useState(/** @type {number | null} */ (10));
  const [urls, setUrls] = useState(/** @type {string[]} */ ([]));
  const { busy, error, submit } = useAction();
  async function issue() {
    const { tickets } = /** @type {{tickets: {url: string}[]}} */ (await api("POST", "/tickets", { count }));
    setUrls([...urls, ...tickets.map(({ url }) => url)]);
  }
  return html`
    <${Panel}
      title="One-time tickets"
      sentence="Each link admits one person, and is not tied to their answers. Copy them now, since they are shown only once.">
      <form class="row invite" onSubmit=${submit(issue)}>
        <${Field} label="Number of tickets">
          <${NumberInput} required min="1" max="1000" step="1" value=${count} onChange=${setCount} />
        <//>
        <button class="button" aria-disabled=${busy}>Make tickets</button>
      </form>
      <${Failure} error=${error} />
      ${urls.length > 0 && html`<${CopyList} label="Tickets" rows=${urls.map((url) => [url])} />`}
    <//>
  `;
}
