import { Button } from "./button.js";
import { t } from "./language.js";
import { html, useRef, useState } from "./view.js";

/** A link to copy, or so many `lines` of text. @param {{label: string, text: string, lines?: number}} props */
export function Copy({ label, text, lines }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const select = () => field.current?.select();
  function copy() {
    select();
    // `navigator.clipboard` is missing on plain http, which a meeting on a LAN may use.
    setCopied(document.execCommand("copy"));
  }
  const shown = { ref: field, readonly: true, "aria-label": label, value: text, onFocus: select };
  return html`
    <div class="copy ${lines ? "list" : ""}" onFocusOut=${() => setCopied(false)}>
      ${lines ? html`<textarea rows=${lines} ...${shown} />` : html`<input ...${shown} />`}
      <${Button} icon=${copied ? "check" : "copy"} onClick=${copy}>
        <span aria-live="polite">${t(copied ? "link-copied" : "link-copy")}</span>
        <span class="unseen">${label}</span>
      <//>
    </div>
  `;
}
