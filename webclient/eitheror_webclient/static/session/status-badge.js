import { html } from "../ui/view.js";

/** @param {{session: Pick<Api.Listing, "status" | "finalised">}} props */
export function StatusBadge({ session: { status, finalised } }) {
  if (status === "open") return html`<span class="badge good">Open</span>`;
  return html`<span class="badge">${finalised ? "Finalised" : "Closed"}</span>`;
}
