// The record of what was changed after the session opened.
import { number } from "../ui/format.js";
import { locale, t } from "../ui/language.js";
import { Pending } from "../ui/notice.js";
import { Scroller } from "../ui/scroller.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { ruleName } from "./rules.js";
import { PACE } from "./use-explanation.js";

/** A record is read years later, and in other zones. */
const TIME = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "long" });

/** @param {Api.Change} change @param {Api.Change["old"]} value */
function said({ kind, field }, value) {
  if (value === null || value === "") return "–";
  if (typeof value === "boolean") return t(value ? "change-yes" : "change-no");
  if (typeof value === "number") return number(value);
  if (kind === "setting" && field === "rule") return ruleName(value);
  if (kind === "setting" && field === "closes_at") return TIME.format(new Date(value));
  return kind === "status" || (kind === "criterion" && field === "direction") ? t("change-word", { value }) : value;
}

/** @param {Api.Change} change */
function what({ kind, subject, field }) {
  const unnamed = !subject && (kind === "weight" || kind === "removal");
  return t(kind === "setting" ? "change-setting" : kind === "criterion" ? "change-criterion" : "change-what", {
    kind: unnamed ? `${kind}-unnamed` : kind,
    subject,
    field,
  });
}

/** @param {{session: Api.Session, api: import("../service/use-session.js").SessionCall, forAnyone?: boolean}} props */
export function Changes({ session, api, forAnyone = false }) {
  const { value, error } = useLoaded(
    () => /** @type {Promise<{changes: Api.Change[]}>} */ (api("GET", `/changes?public=${forAnyone}`)),
    session.version,
    PACE,
  );
  if (!value) return html`<${Pending} error=${error} />`;
  const { changes } = value;
  const timed = changes.some(({ at }) => at);
  const headings = [...(timed ? [t("change-when")] : []), t("change-subject"), t("change-old"), t("change-new")];
  if (!changes.length) return html`<p class="muted">${t("change-none")}</p>`;
  return html`
    <${Scroller} label=${t("change-title")}>
      <table class="lined changes">
        <thead>
          <tr>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${changes.map(
            (change) => html`
              <tr>
                ${timed && html`<td class="muted">${change.at && TIME.format(new Date(change.at))}</td>`}
                <th scope="row">${what(change)}</th>
                <td>${said(change, change.old)}</td>
                <td>${said(change, change.new)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}
