import { Icon } from "./icon.js";
import { t } from "./language.js";
import { html, useRef, useState } from "./view.js";

/** @param {{label: string, url: string}} props */
export function CopyLink({ label, url }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // `navigator.clipboard` is missing on plain http, which a meeting on a LAN may use.
    setCopied(document.execCommand("copy"));
  }
  return html`
    <div class="copy" onFocusOut=${() => setCopied(false)}>
      <input ref=${input} readonly aria-label=${label} value=${url} onFocus=${() => input.current?.select()} />
      <button type="button" class="button" onClick=${copy}>
        <${Icon} name=${copied ? "check" : "copy"} />
        <span aria-live="polite">${t(copied ? "link-copied" : "link-copy")}</span>
        <span class="unseen">${label}</span>
      </button>
    </div>
  `;
}
