import { t } from "../ui/language.js";
import { Failure, Notice } from "../ui/notice.js";
import { useAction } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { seeksPoints } from "./aim.js";

/**
 * The columns whose declared direction people do not share. With `api`, one press lets them differ.
 * @param {{session: Api.Session, parts: Api.Aggregate, api?: import("../service/use-session.js").SessionCall}} props
 */
export function Disputed({ session, parts, api }) {
  const { busy, error, run } = useAction();
  const mendable = api && !session.finalised && !session.portfolio && !seeksPoints(session);
  /** @param {number} column */
  const free = (column) =>
    api?.("PATCH", "/problem", { patch: [{ op: "replace", path: `/criteria/${column}/direction`, value: "any" }] });
  return html`
    ${parts.disputed.map(
      ({ column, criterion, sentence }) =>
        session.criteria[column].direction !== "any" &&
        html`
          <${Notice} tone="warn">
            <div class="row spread">
              ${sentence}
              ${
                mendable &&
                html`<button
                  type="button"
                  class="button small"
                  aria-disabled=${busy}
                  onClick=${() => run(() => free(column))}>
                  ${t("disputed-button", { criterion })}
                </button>`
              }
            </div>
          <//>
        `,
    )}
    <${Failure} error=${error} />
  `;
}
