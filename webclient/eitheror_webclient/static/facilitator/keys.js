// The admin's page of facilitators' keys. Each opens only its own sessions.

import { call, ROOT } from "../service/http.js";
import { Copy } from "../ui/copy.js";
import { CarefulButton } from "../ui/dialog.js";
import { Field, Select, TextInput } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html, useState } from "../ui/view.js";

/** @typedef {{id: string, name: string, sessions: number}} Key */

/** @param {{adminKey: string}} props */
export function Keys({ adminKey: token }) {
  const listing = useLoaded(async () => /** @type {Key[]} */ ((await call("GET", "/keys", { token })).keys));
  const [name, setName] = useState("");
  const [issued, setIssued] = useState(/** @type {{id: string, name: string, key: string}[]} */ ([]));
  const { busy, error, submit } = useAction();
  useTitle("Facilitators’ keys");

  /** @type {SessionCall} But under /keys. */
  async function change(method, path = "", body) {
    const reply = await call(method, `/keys${path}`, { token, body });
    await listing.reload();
    return reply;
  }

  async function issue() {
    setIssued([...issued, await change("POST", "", { name: name.trim() })]);
    setName("");
  }

  const keys = listing.value;
  if (!keys) return html`<main class="page narrow"><${Pending} error=${listing.error} /></main>`;
  return html`
    <main class="page narrow stack">
      <div>
        <h1>Facilitators’ keys</h1>
        <p class="muted">With a key, a colleague runs sessions on this server and sees only their own. You see all.</p>
      </div>
      <section class="card stack">
        <form class="row invite" onSubmit=${submit(issue)}>
          <${Field} label="Whose key is it?">
            <${TextInput} required maxlength="200" value=${name} onChange=${setName} />
          <//>
          <button class="button primary" aria-disabled=${busy}>Make a key</button>
        </form>
        <${Failure} error=${error} />
        ${issued.map(
          ({ id, name, key }) =>
            keys.some((listed) => listed.id === id) &&
            html`
              <${Notice} tone="good">
                Send ${name} the key, or the link that signs in with it. The key is not stored, so it cannot be shown
                again.
              <//>
              <${Copy} label="Key of ${name}" text=${key} />
              <${Copy} label="Link for ${name}" text="${ROOT}#${new URLSearchParams({ key })}" />
            `,
        )}
      </section>
      ${keys.map((held) => html`<${KeyCard} key=${held.id} held=${held} keys=${keys} change=${change} />`)}
    </main>
  `;
}

/** @param {{held: Key, keys: Key[], change: SessionCall}} props */
function KeyCard({ held: { id, name, sessions }, keys, change }) {
  const [to, setTo] = useState(/** @type {string | null} */ (null));
  const heirs = [
    [null, "The admin"],
    ...keys.filter((other) => other.id !== id).map((other) => [other.id, other.name]),
  ];
  return html`
    <section class="card">
      <${Heading} title=${name} sentence=${count(sessions, "session")}>
        ${
          sessions > 0 &&
          html`<${CarefulButton}
            look="small"
            question="Hand over the sessions of ${name}?"
            confirm="Hand over"
            action=${() => change("POST", `/${id}/handover`, { to })}
            consequence=${html`<${Field} label="To"><${Select} value=${to} options=${heirs} onChange=${setTo} /><//>`}>
            Hand over <span class="unseen">the sessions of ${name}</span>
          <//>`
        }
        <${CarefulButton}
          danger
          look="small"
          question="Revoke the key of ${name}?"
          confirm="Revoke"
          action=${() => change("DELETE", `/${id}`)}
          consequence="The key stops working at once. Its sessions pass to you, and their facilitator links are replaced.">
          Revoke <span class="unseen">the key of ${name}</span>
        <//>
      <//>
    </section>
  `;
}
