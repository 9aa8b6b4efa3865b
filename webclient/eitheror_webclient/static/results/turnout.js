// Who has come and how far they are, which gives away nothing of the result.
import { count, number } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";

/** @param {{turnout: Api.Turnout}} props */
export function Turnout({ turnout: { joined, finished, answers, simulated } }) {
  return html`
    <div class="turnout">
      <dl class="figures">
        <div>
          <dt>Joined</dt>
          <dd>${number(joined)}</dd>
        </div>
        <div>
          <dt>Finished</dt>
          <dd>${number(finished)}</dd>
        </div>
        <div>
          <dt>Answers</dt>
          <dd>${number(answers)}</dd>
        </div>
      </dl>
      <progress value=${finished} max=${Math.max(1, joined)} aria-label="Participants who have finished" />
      ${simulated > 0 && html`<span class="badge warn">${number(simulated)} simulated</span>`}
    </div>
  `;
}

/** @param {{turnout: Api.Turnout}} props */
export function SimulatedNotice({ turnout: { simulated } }) {
  if (!simulated) return null;
  return html`<${Notice} tone="warn">
    This result includes ${count(simulated, "simulated participant")} with made-up tastes.
  <//>`;
}
