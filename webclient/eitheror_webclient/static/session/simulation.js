import { ActionButton } from "../ui/action-button.js";
import { html } from "../ui/view.js";

/** Adds or removes the simulated participants. @param {Watched} props */
export function Simulation({ session, api }) {
  const present = session.turnout.simulated > 0;
  if (session.finalised || (!present && session.status === "closed")) return null;
  const toggle = () => (present ? api("DELETE", "/simulated") : api("POST", "/simulated", {}));
  return html`<${ActionButton} look="small" action=${toggle}>${present ? "Remove" : "Add"} simulated participants<//>`;
}
