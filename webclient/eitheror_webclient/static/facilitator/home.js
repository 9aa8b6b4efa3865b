// The list of sessions, and the ways to start one.

import { call, hasCode, isRefusal } from "../service/http.js";
import { StatusBadge } from "../session/status-badge.js";
import { DraftNotice } from "../setup/draft-notice.js";
import { EXAMPLES, exampleSession } from "../setup/examples.js";
import { Button } from "../ui/button.js";
import { FileButton } from "../ui/fields.js";
import { count, day, titleOf } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { Failure, Waiting } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { sessionAddress } from "../ui/route.js";
import { usePages } from "../ui/use-pages.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html, useLayoutEffect } from "../ui/view.js";

const NOT_A_SESSION =
  "This file cannot be imported. Use the one that “Whole session as JSON” gives under Share, from this release or an earlier one.";

/** @param {{adminKey: string, onRefused: (cause: Error) => void}} props */
export function Home({ adminKey: token, onRefused }) {
  const listing = useLoaded(
    () => /** @type {Promise<{sessions: Api.Listing[]}>} */ (call("GET", "/sessions", { token })),
    token,
  );
  const { busy, error, run } = useAction();
  useTitle("Sessions");
  useLayoutEffect(() => {
    if (listing.error && isRefusal(listing.error)) onRefused(listing.error);
  }, [listing.error]);

  async function demonstrate() {
    const { id } = await call("POST", "/sessions", { token, body: await exampleSession(EXAMPLES[0], token) });
    await call("POST", `/sessions/${id}/simulated`, { token, body: {} });
    location.assign(sessionAddress(id));
  }

  /** @param {File} file */
  async function restore(file) {
    const body = new Blob([file], { type: "application/json" });
    const { id } = await call("POST", "/imports", { token, body }).catch((error) => {
      throw hasCode(error, "invalid_request") ? new Error(NOT_A_SESSION) : error;
    });
    location.assign(sessionAddress(id));
  }

  return html`
    <main class="page narrow stack">
      <section class="welcome">
        <h1>What does your group have to decide?</h1>
        <p class="muted">
          Bring a list, a table of options or only your criteria. Everyone answers a few “this or that?” questions on
          their phone, and you leave with a choice and its reasons.
        </p>
        <div class="row">
          <a class="button primary large" href="#new">
            <${Icon} name="plus" />
            New session
          </a>
          <${Button} look="large" icon="play" aria-disabled=${busy} onClick=${() => run(demonstrate)}>
            Watch a simulated group
          <//>
        </div>
      </section>
      <${DraftNotice} />
      <${Failure} error=${error ?? listing.error} />
      <${Heading} title="Sessions">
        <${FileButton} accept=".json" onFile=${(/** @type {File} */ file) => run(() => restore(file))}>
          <${Icon} name="upload" />
          Import a session
        <//>
      <//>
      ${
        listing.value
          ? html`<${Sessions} sessions=${listing.value.sessions} />`
          : !listing.error && html`<${Waiting} />`
      }
    </main>
  `;
}

/** @param {{sessions: Api.Listing[]}} props */
function Sessions({ sessions }) {
  const { shown, controls } = usePages(sessions, ({ title }) => title, "sessions");
  if (!sessions.length) return html`<p class="card muted">None yet. The sessions that you open are listed here.</p>`;
  return html`
    ${controls}
    <ul class="card sessions">
      ${shown.map(
        ({ id, title, status, finalised, turnout, created_at, owner }) => html`
          <li key=${id}>
            <a href=${sessionAddress(id)}>
              <span>
                <b>${titleOf({ title })}</b>
                <small>
                  ${count(turnout.joined, "participant")}${turnout.simulated > 0 && ` (${turnout.simulated} simulated)`}
                  ${` · ${count(turnout.answers, "answer")}`}${created_at && ` · ${day(created_at)}`}${owner && ` · ${owner}`}
                </small>
              </span>
              <${StatusBadge} session=${{ status, finalised }} />
            </a>
          </li>
        `,
      )}
    </ul>
  `;
}
