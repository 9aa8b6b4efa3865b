import { ActionButton } from "../ui/action-button.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";
import { seeksPoints } from "./aim.js";

/**
 * The columns whose declared direction people do not share. With `api`, one press lets them differ.
 * @param {{session: Api.Session, parts: Api.Aggregate, api?: SessionCall}} props
 */
export function Disputed({ session, parts, api }) {
  const mendable = api && !session.finalised && !session.portfolio && !seeksPoints(session);
  /** @param {number} column */
  const free = (column) =>
    api?.("PATCH", "/problem", { patch: [{ op: "replace", path: `/criteria/${column}/direction`, value: "any" }] });
  return parts.disputed
    .filter(({ column }) => session.criteria[column].direction !== "any")
    .map(
      ({ column, criterion, sentence }) => html`
        <${Notice} key=${column} tone="warn">
          ${sentence}
          ${mendable && html`<${ActionButton} look="small" action=${() => free(column)}>${t("disputed-button", { criterion })}<//>`}
        <//>
      `,
    );
}
