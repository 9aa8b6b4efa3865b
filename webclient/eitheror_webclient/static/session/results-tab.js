// The dashboard, with the invitation and the turnout beside it.

import { Dashboard } from "../results/dashboard.js";
import { JoinCode, QrCode, Warnings } from "../results/invitation.js";
import { Turnout } from "../results/turnout.js";
import { CopyLink } from "../ui/copy-link.js";
import { sessionAddress } from "../ui/route.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { Comments } from "./comments.js";
import { nameOf, useRoster } from "./roster.js";
import { Simulation } from "./simulation.js";

/** @typedef {import("./page.js").Running} Running */

/** @param {Running} props */
export function ResultsTab({ session, api }) {
  const roster = useRoster(api, session.turnout.joined).value;
  const problem = useLoaded(async () => (session.portfolio ? api("GET", "/problem") : null), session.edition).value;
  /** @param {string} id */
  function nameById(id) {
    const participant = roster?.find(({ participant_id }) => participant_id === id);
    if (!participant) return "…";
    const name = nameOf(participant);
    return participant.simulated && !/simulated/i.test(name) ? `${name} (simulated)` : name;
  }
  return html`
    ${session.status === "open" && html`<${Warnings} session=${session} code="local_only" />`}
    <${Dashboard} session=${session} api=${api} own=${{ nameOf: nameById, problem }}>
      <section class="card stack">
        <h2>Turnout</h2>
        <${Turnout} session=${session} />
        <${Simulation} session=${session} api=${api} />
      </section>
      ${session.status === "open" && html`<${Invitation} session=${session} />`}
      <${Comments} session=${session} api=${api} />
    <//>
  `;
}

/** @param {{session: Api.Session}} props */
function Invitation({ session }) {
  const passes = session.settings.anonymous ? "tickets" : "personal links";
  return html`
    <section class="card stack">
      <h2>Invite people</h2>
      ${
        session.join_url
          ? html`
              <${QrCode} session=${session} />
              <${JoinCode} session=${session} />
              <${CopyLink} label="Link to join" url=${session.join_url} />
              <a href=${session.join_url} target="_blank" rel="noopener">Take part yourself</a>
            `
          : html`
              <p class="muted">Only ${passes} admit people.</p>
              <a class="button" href=${sessionAddress(session.id, "participants")}>Make ${passes}</a>
            `
      }
    </section>
  `;
}
