import { Button, IconButton } from "./button.js";
import { t } from "./language.js";
import { Failure } from "./notice.js";
import { useAction } from "./use-request.js";
import { html, useId, useLayoutEffect, useRef, useState } from "./view.js";

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{title: string, wide?: boolean, onClose: () => void, children: Children}} props
 */
export function Dialog({ title, wide = false, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, hands the focus back.
    return () => element?.close();
  }, []);
  return html`
    <dialog ref=${dialog} class="card ${wide ? "wide" : ""}" aria-labelledby=${id} onClose=${onClose}>
      <div class="stack">
        <header>
          <h2 id=${id}>${title}</h2>
          <${IconButton} icon="close" label=${t("dismiss")} onClick=${onClose} />
        </header>
        ${children}
      </div>
    </dialog>
  `;
}

/**
 * @typedef {{question: string, consequence: Children, confirm: string, danger?: boolean, action: () =>
 *   Promise<unknown>}} Request
 */

/** Asks before doing what is hard to take back. @param {Request & {onClose: () => void}} props */
export function Confirmation({ question, consequence, confirm, danger = false, action, onClose }) {
  const { busy, error, run } = useAction();
  return html`
    <${Dialog} title=${question} onClose=${onClose}>
      <div>${consequence}</div>
      <${Failure} error=${error} />
      <div class="row end">
        <${Button} onClick=${onClose}>${t("cancel")}<//>
        <${Button}
          look="primary ${danger ? "danger" : ""}"
          aria-disabled=${busy}
          onClick=${() => run(() => action().then(onClose))}>
          ${confirm}
        <//>
      </div>
    <//>
  `;
}

/**
 * A button whose action needs a confirmation.
 * @param {Request & {look?: string, children: Children}} props
 */
export function CarefulButton({ look = "", children, ...request }) {
  const [asking, setAsking] = useState(false);
  return html`
    <${Button} look="${look} ${request.danger ? "danger" : ""}" onClick=${() => setAsking(true)}>${children}<//>
    ${asking && html`<${Confirmation} ...${request} onClose=${() => setAsking(false)} />`}
  `;
}

/** A button that opens a dialog with its children. @param {{label: string, look?: string, title: string, wide?: boolean, children: Children}} props */
export function DialogButton({ label, look, ...dialog }) {
  const [shown, setShown] = useState(false);
  return html`
    <${Button} look=${look} onClick=${() => setShown(true)}>${label}<//>
    ${shown && html`<${Dialog} ...${dialog} onClose=${() => setShown(false)} />`}
  `;
}
