import { titleOf } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { hasContent } from "./draft.js";
import { restoreDraft } from "./kept-draft.js";

/** @param {import("./draft.js").Draft} draft */
export const draftTitle = ({ context }) => titleOf({ title: context.title ?? "" });

/** Says that a session is half set up, and leads back to it. */
export function DraftNotice() {
  const draft = useLoaded(restoreDraft).value?.draft;
  if (!draft || !hasContent(draft)) return null;
  return html`
    <${Notice}>
      You have a draft, “${draftTitle(draft)}”.
      <a class="button small" href="#new">Continue the draft</a>
    <//>
  `;
}
