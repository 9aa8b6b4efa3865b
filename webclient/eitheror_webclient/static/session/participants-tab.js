// Who takes part: their progress, their weights, their links and their own results.

import { seeksPoints } from "../results/aim.js";
import { useExplanation } from "../results/use-explanation.js";
import { nameOf, useRoster } from "../service/roster.js";
import { Button } from "../ui/button.js";
import { CarefulButton, Dialog, DialogButton } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { Failure, Waiting } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { ACTIONS, Table } from "../ui/table.js";
import { usePages } from "../ui/use-pages.js";
import { html, useState } from "../ui/view.js";
import { Admission, Tickets } from "./admission.js";
import { CopyList } from "./copy-list.js";

import { Member } from "./member.js";
import { ParticipantRow } from "./participant-row.js";
import { PersonalLinks } from "./personal-links.js";
import { Simulation } from "./simulation.js";

/** @param {Watched} props */
export function ParticipantsTab({ session, api }) {
  const roster = useRoster(api, session.version);
  const everyone = roster.value ?? [];
  const explanation = useExplanation(session, api).value;
  const members = new Map(explanation?.members.map((member) => [member.member, member]));
  const { shown, controls } = usePages(everyone, nameOf, "participants");
  const [opened, setOpened] = useState(/** @type {Api.Participant | null} */ (null));
  const [ticked, setTicked] = useState(/** @type {Set<string>} */ (new Set()));
  const { anonymous } = session.settings;
  const open = session.status === "open";
  const favourites = !session.portfolio && !seeksPoints(session);

  /** @param {string} id @param {boolean} on */
  const tick = (id, on) => setTicked(new Set(on ? [...ticked, id] : [...ticked].filter((other) => other !== id)));
  return html`
    ${open && html`<${Admission} session=${session} api=${api} />`}
    ${open && html`<${anonymous ? Tickets : PersonalLinks} session=${session} api=${api} onInvited=${roster.reload} />`}
    <section class="card stack">
      <${Heading} title=${count(session.turnout.joined, "participant")}>
        ${open && html`<${Unfinished} everyone=${everyone} />`} <${Simulation} session=${session} api=${api} />
      <//>
      <${Failure} error=${roster.error} />
      ${
        everyone.length > 1 &&
        !session.finalised &&
        html`<${Removal}
          api=${api}
          everyone=${everyone}
          ticked=${ticked}
          onTicked=${setTicked}
          onRemoved=${roster.reload} />`
      }
      ${controls} ${!roster.value && html`<${Waiting} />`}
      ${roster.value?.length === 0 && html`<p class="muted">Nobody has joined yet.</p>`}
      ${
        shown.length > 0 &&
        html`
          <${Table}
            label="The list"
            look="roster"
            headings=${["Name", "Progress", favourites && "Own favourite", !anonymous && "Weight", ACTIONS]}>
            ${shown.map((participant) => {
              const { participant_id: id } = participant;
              const member = members.get(id);
              return html`
                <${ParticipantRow}
                  key=${id}
                  session=${session}
                  api=${api}
                  participant=${participant}
                  member=${member}
                  favourite=${favourites ? ((member && explanation?.names[member.best]) ?? "–") : null}
                  split=${(explanation?.aggregate.camps?.camps.length ?? 0) > 1}
                  ticked=${ticked.has(id)}
                  onTick=${(/** @type {boolean} */ on) => tick(id, on)}
                  onOpen=${() => setOpened(participant)}
                  onChanged=${roster.reload} />
              `;
            })}
          <//>
        `
      }
    </section>
    ${
      opened &&
      html`
        <${Dialog} wide title=${nameOf(opened)} onClose=${() => setOpened(null)}>
          <${Member} session=${session} api=${api} participant=${opened} names=${explanation?.names ?? []} />
        <//>
      `
    }
  `;
}

/** @param {{everyone: Api.Participant[]}} props */
function Unfinished({ everyone }) {
  const unfinished = everyone.filter(({ url, status }) => url && status !== "done");
  if (!unfinished.length) return null;
  const title = "Links of those not done";
  return html`<${DialogButton} look="small" title=${title} label=${title}>
    <p class="muted">Send each person their own link. It takes them back to where they stopped.</p>
    <${CopyList} label="Names and links" rows=${unfinished.map((person) => [nameOf(person), person.url])} />
  <//>`;
}

/**
 * Ticks many people at once, and removes them.
 * @param {Pick<Watched, "api"> & {everyone: Api.Participant[], ticked: Set<string>,
 *   onTicked: (ids: Set<string>) => void, onRemoved: () => unknown}} props
 */
function Removal({ api, everyone, ticked, onTicked, onRemoved }) {
  const idsOf = (/** @type {Api.Participant[]} */ people) => people.map(({ participant_id }) => participant_id);
  const ids = idsOf(everyone).filter((id) => ticked.has(id));
  const byCode = everyone.filter(({ invited, simulated }) => !invited && !simulated);
  const since = everyone.flatMap(({ participant_id: id, joined_at }) => (ticked.has(id) && joined_at) || []).sort()[0];
  const later = byCode.filter(({ joined_at }) => since && joined_at && joined_at >= since);
  /** @param {string} label @param {string[]} chosen */
  const choice = (label, chosen) =>
    html`<${Button} look="quiet small" onClick=${() => onTicked(new Set(chosen))}>${label}<//>`;
  return html`
    <div class="row">
      ${byCode.length > 1 && choice("Tick all who joined by code", idsOf(byCode))}
      ${ids.length === 1 && later.length > 1 && choice("Also tick all who joined later", [...ids, ...idsOf(later)])}
      ${
        ids.length > 0 &&
        html`
          ${choice("Untick all", [])}
          <${CarefulButton}
            danger
            look="small"
            question="Remove ${count(ids.length, "person", "people")}?"
            confirm="Remove"
            action=${() => api("POST", "/removals", { participant_ids: ids }).then(onRemoved)}
            consequence="Their answers no longer count, and their links stop working.">
            Remove the ${ids.length} ticked
          <//>
        `
      }
    </div>
  `;
}
