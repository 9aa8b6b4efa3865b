// Who has come and how far they are, which gives away nothing of the result.
import { number } from "../ui/format.js";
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
