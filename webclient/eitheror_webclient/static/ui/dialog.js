import { Icon } from "./icon.js";
import { Failure } from "./notice.js";
import { useAction } from "./use-request.js";
import { html, useId, useLayoutEffect, useRef, useState } from "./view.js";

/** A modal dialog, open for as long as it is rendered. @param {{title: string, wide?: boolean, onClose: () => void, children: Children}} props */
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
          <button type="button" class="button quiet small" aria-label="Dismiss" onClick=${onClose}>
            <${Icon} name="close" />
          </button>
        </header>
        ${children}
      </div>
    </dialog>
  `;
}

/**
 * A button that asks before it does what is hard to take back.
 * @param {{look?: string, question: string, consequence: string, confirm: string, action: () => Promise<unknown>,
 *   children: Children}} props
 */
export function CarefulButton({ look = "", question, consequence, confirm, action, children }) {
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  const close = () => setAsking(false);
  return html`
    <button type="button" class="button ${look}" onClick=${() => setAsking(true)}>${children}</button>
    ${
      asking &&
      html`
        <${Dialog} title=${question} onClose=${close}>
          <p>${consequence}</p>
          <${Failure} error=${error} />
          <div class="row end">
            <button type="button" class="button" onClick=${close}>Cancel</button>
            <button
              type="button"
              class="button primary ${look.includes("danger") ? "danger" : ""}"
              aria-disabled=${busy}
              onClick=${() => run(() => action().then(close))}>
              ${confirm}
            </button>
          </div>
        <//>
      `
    }
  `;
}
