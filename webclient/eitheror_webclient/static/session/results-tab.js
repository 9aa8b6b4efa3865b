// The dashboard, with the invitation and the turnout beside it.

import { Dashboard } from "../results/dashboard.js";
import { JoinCode, QrCode, Warnings } from "../results/invitation.js";
import { Turnout } from "../results/turnout.js";
import { Copy } from "../ui/copy.js";
import { Panel } from "../ui/panel.js";
import { sessionAddress } from "../ui/route.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { Comments } from "./comments.js";
import { Simulation } from "./simulation.js";

/** @param {Watched} props */
export function ResultsTab({ session, api }) {
  const problem = useLoaded(async () => (session.portfolio ? api("GET", "/problem") : null), session.edition).value;

  return html`
    ${session.status === "open" && html`<${Warnings} session=${session} code="local_only" />`}
    <${Dashboard} session=${session} api=${api} facilitating problem=${problem}>
      <${Panel} title="Turnout">
        <${Turnout} session=${session} />
        <${Simulation} session=${session} api=${api} />
      <//>
      ${session.status === "open" && html`<${Invitation} session=${session} />`}
      <${Comments} session=${session} api=${api} />
    <//>
  `;
}

/** @param {{session: Api.Session}} props */
function Invitation({ session }) {
  const passes = session.settings.anonymous ? "tickets" : "personal links";
  return html`
    <${Panel} title="Invite people">
      ${
        session.join_url
          ? html`
              <${QrCode} session=${session} />
              <${JoinCode} session=${session} />
              <${Copy} label="Link to join" text=${session.join_url} />
              <a href=${session.join_url} target="_blank" rel="noopener">Take part yourself</a>
            `
          : html`
              <p class="muted">Only ${passes} admit people.</p>
              <a class="button" href=${sessionAddress(session.id, "participants")}>Make ${passes}</a>
            `
      }
    <//>
  `;
}
