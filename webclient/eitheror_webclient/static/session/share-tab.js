// Links for other roles, and files to take away.

import { seeksPoints } from "../results/aim.js";
import { fetchFile } from "../service/http.js";
import { Copy } from "../ui/copy.js";
import { CarefulButton } from "../ui/dialog.js";
import { saveFile } from "../ui/files.js";
import { Icon } from "../ui/icon.js";
import { Failure } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { useAction } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/** @typedef {"observer" | "projector" | "facilitator"} Role */

/** @type {{role: Role, title: string, hint: string}[]} */
const ROLES = [
  {
    role: "observer",
    title: "Observer",
    hint: "Sees the live result and the report, but nobody’s own answers, and can change nothing.",
  },
  {
    role: "projector",
    title: "Projector",
    hint: "Shows the code and the turnout, and the result only once you show it.",
  },
  {
    role: "facilitator",
    title: "Facilitator",
    hint: "Can do all that you can in this session, and nothing in any other.",
  },
];

/** Each file that the session has, and what it holds. @param {Api.Session} session */
function filesOf(session) {
  const who = session.settings.anonymous ? "under a random id for each person" : "with the name of who gave it";
  const files = [
    ["session.xlsx", "Excel workbook", `The results, and every answer ${who}. To send on, use the report.`],
    ["results.csv", "Results as CSV", seeksPoints(session) ? "The points." : "Every alternative’s score and chance."],
    ["answers.csv", "Answers as CSV", `Every answer, ${who}.`],
    session.criteria.length > 0 && ["weights.csv", "Weights as CSV", "Each person’s own weights, with their ranges."],
    session.criteria.some(({ rated }) => rated) && ["ratings.csv", "Ratings as CSV", `Every rating, ${who}.`],
    ["changes.csv", "Changes as CSV", "Every change since the session opened."],
    ["session.json", "Whole session as JSON", `Import it to get the same result. It holds every answer, ${who}.`],
  ];
  return files.filter((file) => file !== false);
}

/**
 * @param {Watched & {token: string, links: {value: Api.Links | null, reload: () => unknown},
 *   onToken: ((token: string) => void) | null}} props
 */
export function ShareTab({ session, api, token, links, onToken }) {
  const { busy, error, run } = useAction();

  /** @param {string} file */
  async function download(file) {
    saveFile(await fetchFile(`/sessions/${session.id}/exports/${file}`, token), session.title, file);
  }

  /** @param {Role} role */
  async function replace(role) {
    const fresh = /** @type {Api.Links} */ (await api("DELETE", `/links/${role}`));
    if (role === "facilitator" && onToken) onToken(fresh.facilitator);
    else await links.reload();
  }

  const tokens = links.value;
  return html`
    <h2>Downloads</h2>
    <div class="offers">
      ${filesOf(session).map(
        ([file, title, hint]) => html`
          <button type="button" class="card" aria-disabled=${busy} onClick=${() => run(() => download(file))}>
            <${Icon} name="download" />
            <b>${title}</b>
            <small>${hint}</small>
          </button>
        `,
      )}
    </div>
    <${Failure} error=${error} />

    ${
      tokens &&
      ROLES.map(
        ({ role, title, hint }) => html`
          <section class="card stack">
            <${Heading} title="${title}’s link" sentence=${hint}>
              <${CarefulButton}
                look="small"
                question="Replace the ${role} link?"
                confirm="Replace"
                action=${() => replace(role)}
                consequence="The old link stops working at once, for everyone who has it.">
                Replace
                <span class="unseen">the ${role} link</span>
              <//>
            <//>
            <${Copy} key=${tokens[role]} label="${title} link" text=${tokens[`${role}_url`]} />
          </section>
        `,
      )
    }
  `;
}
