// One participant in the list.

import { campName } from "../results/group.js";
import { nameOf } from "../service/roster.js";
import { CarefulButton } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { Failure } from "../ui/notice.js";
import { html, useState } from "../ui/view.js";

/** @typedef {Watched & {participant: Api.Participant, onChanged: () => unknown}} Listed */

/**
 * @param {Listed & {member?: Api.MemberExplanation, favourite: string | null, split: boolean, ticked: boolean,
 *   onTick: (on: boolean) => void, onOpen: () => void}} props
 */
export function ParticipantRow({ member, favourite, split, ticked, onTick, onOpen, ...listed }) {
  const { session, api, participant, onChanged } = listed;
  const { participant_id: id, simulated, status, answered, progress, tags } = participant;
  const name = nameOf(participant);
  return html`
    <tr>
      <th scope="row">
        ${
          session.finalised ||
          html`<input
            type="checkbox"
            aria-label="Tick ${name}"
            checked=${ticked}
            onChange=${(/** @type {FieldEvent} */ event) => onTick(event.currentTarget.checked)} />`
        }
        <button type="button" class="link" onClick=${onOpen}>${name}</button>
        ${Object.values(tags).map((tag) => html`<span class="badge">${tag}</span>`)}
        ${simulated && html`<span class="badge warn">Simulated</span>`}
        ${split && member?.standing && html`<span class="badge">${campName(member.standing.camp)}</span>`}
        ${member?.consistency.seems_random && html`<span class="badge bad">Seems random</span>`}
        <${Failure} error=${participant.error} />
      </th>
      <td>
        <progress value=${status === "done" ? 1 : progress} aria-label="Progress of ${name}" />
        <small>${status === "rating" ? "Rating" : count(answered, "answer")}${status === "done" && ", finished"}</small>
      </td>
      ${favourite !== null && html`<td class="favourite">${favourite}</td>`}
      ${session.settings.anonymous || html`<td class="member-weight"><${Weight} ...${listed} /></td>`}
      <td class="figure">
        ${
          session.finalised ||
          html`
            <${CarefulButton}
              danger
              look="small"
              question="Remove ${name}?"
              confirm="Remove"
              action=${() => api("DELETE", `/participants/${id}`).then(onChanged)}
              consequence="Their answers no longer count, and their link stops working.">
              Remove
              <span class="unseen">${name}</span>
            <//>
          `
        }
      </td>
    </tr>
  `;
}

/** Shows the weight in force, except while another is being typed or saved. @param {Listed} props */
function Weight({ session, api, participant, onChanged }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {FieldEvent} event */
  async function save({ currentTarget: input }) {
    const [text, weight, valid] = [input.value, input.valueAsNumber, input.validity.valid];
    setError(null);
    try {
      if (!valid) throw new Error("A weight is a number of at least 0.001, so it was not changed.");
      await api("PATCH", `/participants/${participant.participant_id}`, { weight });
      await onChanged();
    } catch (fault) {
      setError(fault);
    }
    setTyped((now) => (now === text ? null : now));
  }
  return html`
    <input
      type="number"
      required
      min="0.001"
      step="any"
      disabled=${session.finalised}
      aria-label="Weight of ${nameOf(participant)}"
      value=${typed ?? participant.weight}
      onInput=${(/** @type {FieldEvent} */ event) => setTyped(event.currentTarget.value)}
      onChange=${save} />
    <${Failure} error=${error} />
  `;
}
