import { Failure } from "../ui/notice.js";
import { useAction } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/** Adds or removes the simulated participants. @param {import("./page.js").Running} props */
export function Simulation({ session, api }) {
  const { busy, error, run } = useAction();
  const present = session.turnout.simulated > 0;
  if (session.finalised || (!present && session.status === "closed")) return null;
  const toggle = () => (present ? api("DELETE", "/simulated") : api("POST", "/simulated", {}));
  return html`
    <button type="button" class="button small" aria-disabled=${busy} onClick=${() => run(toggle)}>
      ${present ? "Remove simulated participants" : "Add simulated participants"}
    </button>
    <${Failure} error=${error} />
  `;
}
