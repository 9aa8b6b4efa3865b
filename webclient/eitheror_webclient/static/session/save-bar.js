import { Button } from "../ui/button.js";
import { Failure } from "../ui/notice.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

/** @param {{unsaved: boolean, onSave: () => Promise<void>, onDiscard: () => void}} props */
export function SaveBar({ unsaved, onSave, onDiscard }) {
  const { busy, error, run } = useAction();
  const [saved, setSaved] = useState(false);

  if (!unsaved && !saved) return null;
  return html`
    <div class="action-bar">
      ${unsaved && html`<${Failure} error=${error} />`}
      <p role="status" class=${unsaved ? "" : "saved"}>
        <span>${unsaved ? "Not saved yet." : "Everything is saved."}</span>
      </p>
      <${Button} disabled=${!unsaved} onClick=${() => run(onDiscard)}>Discard<//>
      <${Button}
        look="primary"
        aria-disabled=${busy || !unsaved}
        onClick=${() => unsaved && run(() => onSave().then(() => setSaved(true)))}>
        Save changes
      <//>
    </div>
  `;
}
