// One participant's own result, which only the facilitator may see.

import { Explanations } from "../results/explanations.js";
import { Panel } from "../results/panel.js";
import { firstPlaces, Ranking } from "../results/ranking.js";
import { useNames } from "../results/use-explanation.js";
import { CopyLink } from "../ui/copy-link.js";
import { Notice, Pending } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { linkTo } from "./links.js";

/** @param {import("./page.js").Running & {participant: Api.Participant}} props */
export function Member({ session, api, participant }) {
  const { simulated, token, answered } = participant;
  return html`
    ${simulated && html`<${Notice} tone="warn">This participant is simulated.<//>`}
    ${
      token &&
      html`
        <div class="field">
          Personal link
          <${CopyLink} label="Personal link" url=${linkTo(session, "join", token)} />
        </div>
      `
    }
    ${
      answered
        ? html`<${OwnResult} session=${session} api=${api} id=${participant.participant_id} />`
        : html`<p class="muted">No answers yet.</p>`
    }
  `;
}

/** @param {import("./page.js").Running & {id: string}} props */
function OwnResult({ session, api, id }) {
  const loadNames = useNames(session, api);
  const { value, error } = useLoaded(() =>
    Promise.all([/** @type {Promise<Api.OwnResult>} */ (api("GET", `/participants/${id}/result`)), loadNames()]),
  );
  if (!value) return html`<${Pending} error=${error} />`;
  const [{ result, explanation }, names] = value;
  const { consistency, standing } = explanation;
  return html`
    <${Panel} title="Their own ranking" sentence="${explanation.sentence} ${standing?.sentence ?? ""}">
      <${Ranking} places=${firstPlaces(result)} verdict=${result} briefing=${session} />
    <//>
    <${Explanations} parts=${explanation} names=${names} briefing=${session}>
      <${Panel} title="Do the answers hang together?" sentence=${consistency.sentence}>
        <ul class="remarks">
          ${consistency.conflicts.map(({ sentence }) => html`<li>${sentence}</li>`)}
        </ul>
      <//>
    <//>
  `;
}
