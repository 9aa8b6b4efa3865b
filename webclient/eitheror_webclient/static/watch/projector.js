// The room's screen: how to join and the turnout, and the result only once the facilitator shows it.

import { JoinCode, QrCode, Warnings } from "../results/invitation.js";
import { hasStandings, Standings } from "../results/ranking.js";
import { Turnout } from "../results/turnout.js";
import { Verdict } from "../results/verdict.js";
import { Button } from "../ui/button.js";
import { titleOf } from "../ui/format.js";
import { Logo } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { LanguageSwitch } from "../ui/language-switch.js";
import { useListener } from "../ui/use-listener.js";
import { html, useLayoutEffect } from "../ui/view.js";

const PLACES = 8;
/** Text shrinks in these steps until the page fits the screen, but no further than can be read. */
const [STEP, SMALLEST] = [0.05, 0.5];

/** @param {{session: Api.Session}} props */
export function Projector({ session }) {
  const verdict = session.results_shown && session.result?.members_counted ? session.result : null;
  const joinable = session.status === "open" && Boolean(session.join_qr);
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  useListener("resize", fitToScreen);
  useLayoutEffect(() => {
    fitToScreen();
    document.fonts.ready.then(fitToScreen);
  });
  return html`
    <main class="projector">
      <header class="row spread">
        <${Logo} />
        <div class="row">
          <${LanguageSwitch} />
          ${
            document.fullscreenEnabled &&
            html`<${Button} look="quiet small" icon="screen" onClick=${fullScreen}>${t("projector-full-screen")}<//>`
          }
        </div>
      </header>
      <h1>${titleOf(session)}</h1>
      ${
        verdict
          ? html`<${Revealed} session=${session} verdict=${verdict} />`
          : html`<${Gathering} session=${session} joinable=${joinable} />`
      }
      ${joinable && verdict && html`<footer><${QrCode} session=${session} /><${JoinCode} session=${session} /></footer>`}
      ${joinable && !verdict && html`<${Warnings} session=${session} code="local_only" />`}
    </main>
  `;
}

/** @param {{session: Api.Session, joinable: boolean}} props */
function Gathering({ session, joinable }) {
  const instead = t(session.status === "open" ? "projector-personal-links" : "projector-closed");
  return html`
    <div class="stage">
      ${joinable && html`<${QrCode} session=${session} />`}
      <div class="stack">
        ${joinable ? html`<${JoinCode} session=${session} />` : html`<h2>${instead}</h2>`}
        <${Turnout} session=${session} />
      </div>
    </div>
  `;
}

/** @param {{session: Api.Session, verdict: Api.Verdict}} props */
function Revealed({ session, verdict }) {
  const places = verdict.leaders.slice(0, PLACES);
  return html`
    <div class="stage revealed">
      <div class="stack">
        <${Verdict} verdict=${verdict} briefing=${session} closed=${session.status === "closed"} />
      </div>
      ${hasStandings(verdict) && html`<div class="card stack"><${Standings} places=${places} verdict=${verdict} briefing=${session} /></div>`}
    </div>
  `;
}

/** Nobody scrolls a projector, so whatever the names and the language, all must be in view. */
function fitToScreen() {
  for (let scale = 1; scale > SMALLEST - STEP / 2; scale -= STEP) {
    document.documentElement.style.setProperty("--fit", String(scale));
    if (document.body.offsetHeight <= innerHeight) return;
  }
}
