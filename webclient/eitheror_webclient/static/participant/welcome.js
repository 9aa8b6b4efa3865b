// What a person is told before the first question.
import { moment } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";

/** @param {{session: Pick<Api.Invitation, "introduction" | "closes_at">}} props */
export function Welcome({ session }) {
  return html`
    ${session.introduction && html`<p class="introduction">${session.introduction}</p>`}
    <p class="muted">${t("join-how")}</p>
    <${Deadline} session=${session} />
  `;
}

/** @param {{session: Pick<Api.Invitation, "closes_at">}} props */
export function Deadline({ session: { closes_at } }) {
  return closes_at ? html`<small>${t("closes-at", { time: moment(closes_at) })}</small>` : null;
}
