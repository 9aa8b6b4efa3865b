// The dashboard, with the invitation and the turnout beside it.
import { sessionAddress } from "../facilitator/credentials.js";
import { Dashboard } from "../results/dashboard.js";
import { JoinCode, Warnings } from "../results/invitation.js";
import { Turnout } from "../results/turnout.js";
import { CopyLink } from "../ui/copy-link.js";
import { Failure } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { nameOf, useRoster } from "./roster.js";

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
    <${Dashboard} session=${session} api=${api} nameOf=${nameById} problem=${problem}>
      <section class="card stack">
        <h2>Turnout</h2>
        <${Turnout} turnout=${session.turnout} />
        <${Simulation} session=${session} api=${api} />
      </section>
      ${session.status === "open" && html`<${Invitation} session=${session} />`}
    <//>
  `;
}

/** @param {{session: Api.Session}} props */
function Invitation({ session }) {
  return html`
    <section class="card stack">
      <h2>Invite people</h2>
      ${
        session.join_url
          ? html`
              <img class="qr" src=${session.join_qr} alt="QR code of the link to join" />
              <${JoinCode} session=${session} />
              <${CopyLink} label="Link to join" url=${session.join_url} />
              <a href=${session.join_url} target="_blank" rel="noopener">Take part yourself</a>
            `
          : html`
              <p class="muted">Only personal links admit people.</p>
              <a class="button" href=${sessionAddress(session.id, "participants")}>Make personal links</a>
            `
      }
    </section>
  `;
}

/** @param {Running} props */
export function Simulation({ session, api }) {
  const { busy, error, run } = useAction();
  const present = session.turnout.simulated > 0;
  if (!present && session.status === "closed") return null;
  const toggle = () => (present ? api("DELETE", "/simulated") : api("POST", "/simulated", { count: 8 }));
  return html`
    <button type="button" class="button small" aria-disabled=${busy} onClick=${() => run(toggle)}>
      ${present ? "Remove simulated participants" : "Add simulated participants"}
    </button>
    <${Failure} error=${error} />
  `;
}
