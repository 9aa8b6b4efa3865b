import { Icon } from "./icon.js";
import { html } from "./view.js";

/** @typedef {Parameters<typeof Icon>[0]["name"]} IconName */

/** @param {{look?: string, icon?: IconName, children?: Children}} props Others go to the button. */
export function Button({ look = "", icon, children, ...rest }) {
  return html`<button type="button" class="button ${look}" ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`} ${children}
  </button>`;
}

/** @param {{icon: IconName, label: string, look?: string}} props */
export function IconButton({ label, look = "quiet", ...rest }) {
  return html`<${Button} look="small ${look}" aria-label=${label} ...${rest} />`;
}
