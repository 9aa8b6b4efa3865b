// A participant's last word to the facilitator.
import { call } from "../service/http.js";
import { Field, TextArea } from "../ui/fields.js";
import { t } from "../ui/language.js";
import { Failure } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

/** What is typed and not sent outlives the ending, which a further question or the review replaces. */
const drafts = new Map();

/** @param {{token: string, anonymous: boolean}} props */
export function Comment({ token, anonymous }) {
  const stored = useLoaded(() => /** @type {Promise<{text: string}>} */ (call("GET", "/me/comment", { token })));
  const [, redraw] = useState({});
  const { busy, error, submit } = useAction();
  if (!stored.value) return null;
  const text = drafts.get(token) ?? stored.value.text;

  /** @param {string} typed */
  function type(typed) {
    drafts.set(token, typed);
    redraw({});
  }
  async function send() {
    await call("PUT", "/me/comment", { token, body: { text: text.trim() }, seconds: 15 });
    await stored.reload();
  }
  const sent = text.trim() === stored.value.text;
  return html`
    <form class="card stack" onSubmit=${submit(send)}>
      <${Field} label=${t("comment-label")} hint=${t(anonymous ? "comment-anonymous" : "comment-named")}>
        <${TextArea} rows="3" maxlength="2000" value=${text} onChange=${type} />
      <//>
      <${Failure} error=${error} />
      <div class="row">
        <button class="button" aria-disabled=${busy || sent}>${t("comment-send")}</button>
        <small role="status">${sent && text && t("comment-sent")}</small>
      </div>
    </form>
  `;
}
