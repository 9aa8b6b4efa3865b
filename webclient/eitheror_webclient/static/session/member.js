// One participant's own result, which only the facilitator may see.

import { Explanations } from "../results/explanations.js";
import { Standings } from "../results/ranking.js";
import { PACE } from "../results/use-explanation.js";
import { Copy } from "../ui/copy.js";
import { Notice, Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/** @param {Watched & {participant: Api.Participant, names: string[]}} props */
export function Member({ session, api, participant, names }) {
  const { simulated, url, answered } = participant;
  return html`
    ${simulated && html`<${Notice} tone="warn">This participant is simulated.<//>`}
    ${
      url &&
      html`
        <div class="field">
          Personal link
          <${Copy} label="Personal link" text=${url} />
        </div>
      `
    }
    ${
      answered
        ? html`<${OwnResult} session=${session} api=${api} id=${participant.participant_id} names=${names} />`
        : html`<p class="muted">No answers yet.</p>`
    }
  `;
}

/** @param {Watched & {id: string, names: string[]}} props */
function OwnResult({ session, api, id, names }) {
  const { value, error } = useLoaded(() => api("GET", `/participants/${id}/result`), session.result?.version, PACE);
  if (!value) return html`<${Pending} error=${error} />`;
  const { result, explanation } = /** @type {Api.OwnResult} */ (value);
  const standings = html`<${Standings} verdict=${result} briefing=${session} />`;
  if (result.points) return html`<${Panel} title="Their own points">${standings}<//>`;
  const { consistency, standing } = explanation;
  return html`
    <${Panel} title="Their own ranking" sentence="${explanation.sentence} ${standing?.sentence ?? ""}">
      ${standings}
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
