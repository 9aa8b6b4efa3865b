// Ways to tell the user how things stand.
import { Button } from "./button.js";
import { Icon } from "./icon.js";
import { t } from "./language.js";
import { html } from "./view.js";

/** @param {{tone?: "info" | "good" | "warn" | "bad", children: Children}} props */
export function Notice({ tone = "info", children }) {
  const icon = { info: "info", good: "check", warn: "warning", bad: "warning" }[tone];
  return html`
    <div class="notice ${tone}" role=${tone === "bad" ? "alert" : null}>
      <${Icon} name=${icon} />
      <div class="row spread">${children}</div>
    </div>
  `;
}

/** @param {{error: {message: string} | null, onRetry?: () => void}} props */
export function Failure({ error, onRetry }) {
  if (!error) return null;
  return html`
    <${Notice} tone="bad">
      ${error.message} ${onRetry && html`<${Button} look="small" onClick=${onRetry}>${t("try-again")}<//>`}
    <//>
  `;
}

/**
 * Stands in for what has not loaded.
 * @param {{error: Error | null, onRetry?: () => void, children?: Children}} props
 */
export function Pending({ error, onRetry, children }) {
  return error ? html`<${Failure} error=${error} onRetry=${onRetry} />` : html`<${Waiting}>${children}<//>`;
}

/** @param {{children?: Children}} props */
export function Waiting({ children = t("loading") }) {
  return html`
    <p class="waiting" role="status">
      <span class="spinner" />
      ${children}
    </p>
  `;
}

/** @param {{online: boolean}} props */
export function Offline({ online }) {
  return html`<div class="offline" role="status">${online || t("offline")}</div>`;
}
