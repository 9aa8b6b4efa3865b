// How to join, as the dashboard and the projector show it.

import { rich, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";

/** @param {{session: Api.Session}} props */
export function QrCode({ session }) {
  return html`<img class="qr" src=${session.join_qr} alt=${t("invite-qr")} />`;
}

/** @param {{session: Api.Session}} props */
export function JoinCode({ session }) {
  const { host, pathname } = new URL(session.join_url ?? "", location.href);
  return html`
    <div class="join-code">
      <p class="muted">${rich("invite-how", { address: html`<b>${host}${pathname}</b>` })}</p>
      <p class="code">${session.join_code?.replace(/^(\w{4})(?=\w{4}$)/, "$1 ")}</p>
    </div>
  `;
}

/** @param {{session: Api.Session, code: string}} props */
export function Warnings({ session, code }) {
  return session.warnings.filter((w) => w.code === code).map((w) => html`<${Notice} tone="warn">${w.message}<//>`);
}
