// Who takes part: their progress, their weights, their links and their own results.
import { campName } from "../results/group.js";
import { useExplanation } from "../results/use-explanation.js";
import { CarefulButton, Dialog } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { Failure, Waiting } from "../ui/notice.js";
import { usePages } from "../ui/use-pages.js";
import { useAction } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { Member } from "./member.js";
import { PersonalLinks } from "./personal-links.js";
import { nameOf, useRoster } from "./roster.js";
import { Simulation } from "./simulation.js";

/** @typedef {import("./page.js").Running} Running */

/** @param {Running} props */
export function ParticipantsTab({ session, api }) {
  const roster = useRoster(api, session.version);
  const explanation = useExplanation(session, api).value;
  const members = useMemo(() => new Map(explanation?.members.map((member) => [member.member, member])), [explanation]);
  const { shown, controls } = usePages(roster.value ?? [], nameOf, "participants");
  const [opened, setOpened] = useState(/** @type {Api.Participant | null} */ (null));
  const { anonymous } = session.settings;
  const split = (explanation?.aggregate.camps?.camps.length ?? 0) > 1;

  return html`
    ${
      !anonymous &&
      session.status === "open" &&
      html`<${PersonalLinks} session=${session} api=${api} onInvited=${roster.reload} />`
    }
    <section class="card stack">
      <div class="row spread">
        <h2>${count(session.turnout.joined, "participant")}</h2>
        <${Simulation} session=${session} api=${api} />
      </div>
      <${Failure} error=${roster.error} />
      ${controls} ${!roster.value && html`<${Waiting} />`}
      ${roster.value?.length === 0 && html`<p class="muted">Nobody has joined yet.</p>`}
      ${
        shown.length > 0 &&
        html`
          <table class="lined roster">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Progress</th>
                ${session.portfolio || html`<th scope="col">Own favourite</th>`}
                ${anonymous || html`<th scope="col">Weight</th>`}
                <th scope="col"><span class="unseen">Actions</span></th>
              </tr>
            </thead>
            <tbody>
              ${shown.map((participant) => {
                const member = members.get(participant.participant_id);
                return html`
                  <${Row}
                    key=${participant.participant_id}
                    session=${session}
                    api=${api}
                    participant=${participant}
                    member=${member}
                    favourite=${member && explanation?.names[member.best]}
                    split=${split}
                    onOpen=${() => setOpened(participant)}
                    onChanged=${roster.reload} />
                `;
              })}
            </tbody>
          </table>
        `
      }
    </section>
    ${
      opened &&
      html`
        <${Dialog} wide title=${nameOf(opened)} onClose=${() => setOpened(null)}>
          <${Member} session=${session} api=${api} participant=${opened} />
        <//>
      `
    }
  `;
}

/**
 * @param {Running & {participant: Api.Participant, member?: Api.MemberExplanation, favourite?: string, split: boolean,
 *   onOpen: () => void, onChanged: () => void}} props
 */
function Row({ session, api, participant, member, favourite, split, onOpen, onChanged }) {
  const { participant_id: id, simulated, status, answered, progress, weight } = participant;
  const { error, run } = useAction();
  const name = nameOf(participant);
  /** @param {FieldEvent} event */
  function reweigh({ currentTarget: input }) {
    if (input.reportValidity())
      run(() => api("PATCH", `/participants/${id}`, { weight: input.valueAsNumber }).then(onChanged));
  }
  return html`
    <tr>
      <th scope="row">
        <button type="button" class="link" onClick=${onOpen}>${name}</button>
        ${simulated && html`<span class="badge warn">Simulated</span>`}
        ${split && member?.standing && html`<span class="badge">${campName(member.standing.camp)}</span>`}
        ${member?.consistency.seems_random && html`<span class="badge bad">Seems random</span>`}
        <${Failure} error=${error ?? participant.error} />
      </th>
      <td>
        <progress value=${status === "done" ? 1 : progress} aria-label="Progress of ${name}" />
        <small>${count(answered, "answer")}${status === "done" && ", finished"}</small>
      </td>
      ${session.portfolio || html`<td class="favourite">${favourite ?? "–"}</td>`}
      ${
        session.settings.anonymous ||
        html`
          <td>
            <input
              type="number"
              required
              min="0.001"
              step="any"
              aria-label="Weight of ${name}"
              defaultValue=${weight}
              onChange=${reweigh} />
          </td>
        `
      }
      <td class="figure">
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
      </td>
    </tr>
  `;
}
