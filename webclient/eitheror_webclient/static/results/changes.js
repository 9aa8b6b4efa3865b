// The record of what was changed after the session opened.

import { number, points } from "../ui/format.js";
import { locale, t } from "../ui/language.js";
import { Pending } from "../ui/notice.js";
import { Table } from "../ui/table.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { ruleName } from "./rules.js";
import { PACE } from "./use-explanation.js";

/** A record is read years later, and in other zones. */
const TIME = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "long" });

/** @param {Api.Change} change @param {Api.Change["old"]} value */
function said({ kind, field }, value) {
  if (value === null || value === "" || (kind === "removal" && field === "merged")) return "–";
  if (typeof value === "boolean") return t(value ? "change-yes" : "change-no");
  // The tolerance is stored as a share, and set in points.
  if (typeof value === "number") return kind === "setting" && field === "tolerance" ? points(value, 6) : number(value);
  if (kind === "setting" && field === "rule") return ruleName(value);
  if (kind === "setting" && field === "closes_at") return TIME.format(new Date(value));
  return kind === "status" || (kind === "criterion" && field === "direction") ? t("change-word", { value }) : value;
}

/** @param {Api.Change} change */
function what({ kind, subject, field }) {
  if (kind === "setting" || kind === "criterion") return t(`change-${kind}`, { subject, field });
  const unnamed = !subject && (kind === "weight" || kind === "removal");
  const variant = (kind === "removal" || kind === "status") && field ? field : unnamed && "unnamed";
  return t("change-what", { kind: variant ? `${kind}-${variant}` : kind, subject, field });
}

/** @param {Watched & {forAnyone?: boolean}} props */
export function Changes({ session, api, forAnyone = false }) {
  const { value, error } = useLoaded(
    () => /** @type {Promise<{changes: Api.Change[]}>} */ (api("GET", `/changes?public=${forAnyone}`)),
    session.version,
    PACE,
  );
  if (!value) return html`<${Pending} error=${error} />`;
  const { changes } = value;
  const timed = changes.some(({ at }) => at);
  const headings = [timed && t("change-when"), t("change-subject"), t("change-old"), t("change-new")];
  if (!changes.length) return html`<p class="muted">${t("change-none")}</p>`;
  return html`
    <${Table} label=${t("change-title")} look="changes" headings=${headings}>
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
    <//>
  `;
}
