// The room's screen: how to join and the turnout, and the result only once the facilitator shows it.
import { JoinCode, Warnings } from "../results/invitation.js";
import { Ranking } from "../results/ranking.js";
import { SimulatedNotice, Turnout } from "../results/turnout.js";
import { Verdict } from "../results/verdict.js";
import { titleOf } from "../ui/format.js";
import { Icon, Logo } from "../ui/icon.js";
import { html } from "../ui/view.js";

const PLACES = 6;

/** @param {{session: Api.Session}} props */
export function Projector({ session }) {
  const verdict = session.results_shown && session.result?.members_counted ? session.result : null;
  const joinable = session.status === "open" && session.join_qr;
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return html`
    <main class="projector">
      <header class="row spread">
        <${Logo} />
        ${
          document.fullscreenEnabled &&
          html`
            <button type="button" class="button quiet small" onClick=${fullScreen}>
              <${Icon} name="screen" />
              Full screen
            </button>
          `
        }
      </header>
      <h1>${titleOf(session)}</h1>
      <div class="stage ${verdict ? "revealed" : ""}">
        ${
          verdict &&
          html`
            <div class="stack">
              <${Verdict} verdict=${verdict} briefing=${session} />
              <${SimulatedNotice} turnout=${session.turnout} />
            </div>
            <div class="card">
              <${Ranking} places=${verdict.leaders.slice(0, PLACES)} verdict=${verdict} briefing=${session} />
            </div>
          `
        }
        ${!verdict && joinable && html`<img class="qr" src=${session.join_qr} alt="QR code of the link to join" />`}
        ${
          !verdict &&
          html`
            <div class="stack">
              ${
                joinable
                  ? html`<${JoinCode} session=${session} />`
                  : html`
                      <h2>
                        ${session.status === "open" ? "Open your personal link to take part" : "The questions are closed"}
                      </h2>
                    `
              }
              <${Turnout} turnout=${session.turnout} />
            </div>
          `
        }
      </div>
      ${joinable && !verdict && html`<${Warnings} session=${session} code="local_only" />`}
    </main>
  `;
}
