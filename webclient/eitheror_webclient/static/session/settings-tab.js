// Changing a running session's settings, copying it and deleting it.

import { consistent, SettingsForm, ShortlistField } from "../editors/settings-form.js";
import { adminKey, setSessionToken } from "../service/credentials.js";
import { call } from "../service/http.js";
import { CarefulButton } from "../ui/dialog.js";
import { Field, TextInput } from "../ui/fields.js";
import { Failure } from "../ui/notice.js";
import { sessionAddress } from "../ui/route.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { SaveBar } from "./save-bar.js";

/** @typedef {import("./page.js").Running} Running */

/** @param {Running & import("./page.js").Unsaved<{title?: string, settings?: Api.Settings}>} props */
export function SettingsTab({ session, api, edits, setEdits }) {
  // The reply to a save comes before the news of it, which would let the old values flash up.
  const [reply, setReply] = useState(session);
  const { title, settings } = { ...(reply.edition > session.edition ? reply : session), ...edits };
  const change = (/** @type {Partial<Api.Settings>} */ changed) =>
    setEdits({ ...edits, settings: { ...settings, ...changed } });
  async function save() {
    setReply(await api("PATCH", "", { title, settings: consistent(settings) }));
    setEdits({});
  }
  return html`
    <section class="card fields">
      <${Field} label="Title">
        <${TextInput}
          maxlength="200"
          value=${title}
          onChange=${(/** @type {string} */ next) => setEdits({ ...edits, title: next })} />
      <//>
      ${
        session.portfolio ||
        html`
          <${ShortlistField}
            most=${session.alternatives}
            hint="Leave it empty for one winner."
            value=${settings.shortlist}
            onChange=${(/** @type {number | null} */ shortlist) => change({ shortlist })} />
        `
      }
    </section>
    <${SettingsForm} opened kind=${session.kind} settings=${settings} onChange=${change} />
    <${Lifecycle} session=${session} api=${api} />
    <${SaveBar} unsaved=${Object.keys(edits).length > 0} onSave=${save} onDiscard=${() => setEdits({})} />
  `;
}

/** @param {Running} props */
function Lifecycle({ session, api }) {
  const { busy, error, run } = useAction();
  const token = adminKey();

  /** @param {string} key */
  async function duplicate(key) {
    const { id } = await call("POST", `/sessions/${session.id}/duplicate`, { token: key });
    location.assign(sessionAddress(id));
  }

  async function erase() {
    await api("DELETE");
    setSessionToken(session.id, null);
    location.replace("#");
  }

  return html`
    <section class="card stack">
      ${
        token &&
        html`
          <div class="row spread">
            <div>
              <h2>Run it again</h2>
              <p class="muted">A new session with this table and these settings, and no participants.</p>
            </div>
            <button type="button" class="button" aria-disabled=${busy} onClick=${() => run(() => duplicate(token))}>
              Duplicate
            </button>
          </div>
        `
      }
      <${Failure} error=${error} />
      <div class="row spread">
        <div>
          <h2>Delete for good</h2>
          <p class="muted">Erases the table, the participants and every answer.</p>
        </div>
        <${CarefulButton}
          danger
          question="Delete this session for good?"
          confirm="Delete for good"
          action=${erase}
          consequence="The table, the participants and every answer are erased. This cannot be undone.">
          Delete session
        <//>
      </div>
    </section>
  `;
}
