import { titleOf } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { get } from "../vendor/idb-keyval.js";

/** Says that a session is half set up, and leads back to it. */
export function DraftNotice() {
  const draft = useLoaded(() => get("eitheror.draft")).value;
  if (!draft) return null;
  return html`
    <${Notice}>
      <div class="row spread">
        You have a draft, “${titleOf(draft)}”.
        <a class="button small" href="#new">Continue the draft</a>
      </div>
    <//>
  `;
}
