// A personal link, opened in a browser that may have joined by the code already. Only its user knows if that was them.
import { call, hasCode } from "../service/http.js";
import { replaceEverywhere } from "../service/storage.js";
import { ActionButton } from "../ui/action-button.js";
import { Button } from "../ui/button.js";
import { t } from "../ui/language.js";
import { Lobby } from "../ui/lobby.js";
import { html, useState } from "../ui/view.js";
import { Attendance } from "./attendance.js";
import { forgetGuest, guestBeside } from "./use-identity.js";

/** @param {{token: string}} props */
export function PersonalLink({ token }) {
  const [guest, setGuest] = useState(() => guestBeside(token));
  if (!guest) return html`<${Attendance} token=${token} />`;

  function carryOn() {
    forgetGuest(token);
    setGuest(null);
  }
  const merge = async () => {
    try {
      await call("POST", "/me/merge", { token, body: { token: guest.token }, seconds: 15 });
      replaceEverywhere(guest.token, token);
    } catch (error) {
      if (!hasCode(error, "session_closed")) throw error;
    }
    carryOn();
  };
  return html`
    <${Lobby} title=${t("twice-title", { name: guest.name })}>
      <p class="muted">${t("twice-text")}</p>
      <${ActionButton} look="primary large" action=${merge}>${t("twice-same")}<//>
      <${Button} onClick=${carryOn}>${t("twice-other")}<//>
    <//>
  `;
}
