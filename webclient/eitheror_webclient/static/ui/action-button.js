import { Button } from "./button.js";
import { Failure } from "./notice.js";
import { useAction } from "./use-request.js";
import { html } from "./view.js";

/** A button that asks the service for something, with any refusal beside it. @param {{action: () => unknown}} props */
export function ActionButton({ action, ...rest }) {
  const { busy, error, run } = useAction();
  return html`<${Button} aria-disabled=${busy} onClick=${() => run(action)} ...${rest} /><${Failure} error=${error} />`;
}
