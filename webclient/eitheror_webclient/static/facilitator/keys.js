// The admin's page of facilitators' keys. Each opens only its own sessions.
import { call, ROOT } from "../service/http.js";
import { CopyLink } from "../ui/copy-link.js";
import { CarefulButton, Dialog } from "../ui/dialog.js";
import { Field, Select, TextInput } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html, useState } from "../ui/view.js";

/** @typedef {{id: string, name: string, sessions: number}} Key */
/** @typedef {(method: string, path?: string, body?: object) => Promise<any>} KeysCall A call under /keys. */

/** @param {{adminKey: string}} props */
export function Keys({ adminKey: token }) {
  const listing = useLoaded(async () => /** @type {Key[]} */ ((await call("GET", "/keys", { token })).keys));
  const [name, setName] = useState("");
  const [issued, setIssued] = useState(/** @type {{id: string, name: string, key: string}[]} */ ([]));
  const { busy, error, submit } = useAction();
  useTitle("Facilitators’ keys");

  /** @type {KeysCall} */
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
              <${Notice} tone="good"
                >Send ${name} the key, or the link that signs in with it. The key is not stored, so it cannot be shown
                again.<//
              >
              <${CopyLink} label="Key of ${name}" url=${key} />
              <${CopyLink} label="Link for ${name}" url="${ROOT}#${new URLSearchParams({ key })}" />
            `,
        )}
      </section>
      ${keys.map((held) => html`<${KeyCard} key=${held.id} held=${held} keys=${keys} change=${change} />`)}
    </main>
  `;
}

/** @param {{held: Key, keys: Key[], change: KeysCall}} props */
function KeyCard({ held: { id, name, sessions }, keys, change }) {
  const [handing, setHanding] = useState(false);
  const [to, setTo] = useState(/** @type {string | null} */ (null));
  const { busy, error, submit } = useAction();
  const heirs = [
    [null, "The admin"],
    ...keys.filter((other) => other.id !== id).map((other) => [other.id, other.name]),
  ];
  const handOver = () => change("POST", `/${id}/handover`, { to }).then(() => setHanding(false));
  return html`
    <section class="card row spread">
      <div>
        <h2>${name}</h2>
        <p class="muted">${count(sessions, "session")}</p>
      </div>
      <div class="row">
        ${
          sessions > 0 &&
          html`<button type="button" class="button small" onClick=${() => setHanding(true)}>
            Hand over <span class="unseen">the sessions of ${name}</span>
          </button>`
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
      </div>
      ${
        handing &&
        html`
          <${Dialog} title="Hand over the sessions of ${name}" onClose=${() => setHanding(false)}>
            <form class="stack" onSubmit=${submit(handOver)}>
              <${Field} label="To"><${Select} value=${to} options=${heirs} onChange=${setTo} /><//>
              <${Failure} error=${error} />
              <button class="button primary" aria-disabled=${busy}>Hand over</button>
            </form>
          <//>
        `
      }
    </section>
  `;
}
