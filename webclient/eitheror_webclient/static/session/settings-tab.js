// Changing a running session's settings, copying it and deleting it.

import { ContextForm, usableContext } from "../editors/context-form.js";
import { SettingsForm, ShortlistField } from "../editors/settings-form.js";
import { seeksPoints } from "../results/aim.js";
import { adminKey, setSessionToken } from "../service/credentials.js";
import { call } from "../service/http.js";
import { ActionButton } from "../ui/action-button.js";
import { CarefulButton } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { sessionAddress } from "../ui/route.js";
import { html, useState } from "../ui/view.js";
import { SaveBar } from "./save-bar.js";

/** @param {Watched & import("./page.js").Unsaved<Partial<import("../editors/context-form.js").Context> & {settings?: Partial<Api.Settings>}>} props */
export function SettingsTab({ session, api, edits, setEdits }) {
  // The reply to a save comes before the news of it, which would let the old values flash up.
  const [reply, setReply] = useState(session);
  const saved = reply.edition > session.edition ? reply : session;
  const settings = { ...saved.settings, ...edits.settings };
  const change = (/** @type {Partial<Api.Settings>} */ changed) =>
    setEdits({ ...edits, settings: { ...edits.settings, ...changed } });
  // Only what was changed here is sent, so that it cannot undo another facilitator's change.
  async function save() {
    setReply(await api("PATCH", "", usableContext(edits)));
    setEdits({});
  }
  if (session.finalised) {
    return html`
      <${Notice}>This session is finalised, so its settings can no longer be changed.<//>
      <${Lifecycle} session=${session} api=${api} />
    `;
  }
  return html`
    <${ContextForm}
      value=${{ ...saved, ...edits }}
      onChange=${(/** @type {object} */ changed) => setEdits({ ...edits, ...changed })} />
    ${
      session.portfolio ||
      seeksPoints(session) ||
      html`
        <section class="card fields">
          <${ShortlistField}
            most=${session.alternatives}
            hint="Leave it empty for one winner."
            value=${settings.shortlist}
            onChange=${(/** @type {number | null} */ shortlist) => change({ shortlist })} />
        </section>
      `
    }
    <${SettingsForm} opened kind=${session.kind} criteria=${session.criteria} settings=${settings} onChange=${change} />
    <${Lifecycle} session=${session} api=${api} />
    <${SaveBar} unsaved=${Object.keys(edits).length > 0} onSave=${save} onDiscard=${() => setEdits({})} />
  `;
}

/** @param {Watched} props */
function Lifecycle({ session, api }) {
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
        session.finalised ||
        html`
          <${Heading}
            title="Make the result final"
            sentence="Locks the session and stores its result, which is never computed again.">
            <${CarefulButton}
              question="Finalise this session?"
              confirm="Finalise"
              action=${() => api("POST", "/finalise").then(() => location.assign(sessionAddress(session.id, "report")))}
              consequence="Nobody can answer any more, and the table, the weights and the settings are locked. This cannot be undone.">
              Finalise
            <//>
          <//>
        `
      }
      ${
        token &&
        html`
          <${Heading}
            title="Run it again"
            sentence="A new session with this table and these settings, and no participants.">
            <${ActionButton} action=${() => duplicate(token)}>Duplicate<//>
          <//>
        `
      }
      <${Heading} title="Delete for good" sentence="Erases the table, the participants and every answer.">
        <${CarefulButton}
          danger
          question="Delete this session for good?"
          confirm="Delete for good"
          action=${erase}
          consequence="The table, the participants and every answer are erased. This cannot be undone.">
          Delete session
        <//>
      <//>
    </section>
  `;
}
