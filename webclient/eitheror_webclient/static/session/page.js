// One session, as its facilitator runs it.

import { seeksPoints } from "../results/aim.js";
import { Report } from "../results/report.js";
import { adminKey } from "../service/credentials.js";
import { useSession } from "../service/use-session.js";
import { titleOf } from "../ui/format.js";
import { LanguageSwitch } from "../ui/language-switch.js";
import { Offline, Waiting } from "../ui/notice.js";
import { sessionAddress } from "../ui/route.js";
import { useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html, useEffect, useState } from "../ui/view.js";
import { CasesTab } from "./cases-tab.js";
import { Controls, Troubles } from "./controls.js";
import { useLeavingWarning } from "./leaving.js";
import { ParticipantsTab } from "./participants-tab.js";
import { ResultsTab } from "./results-tab.js";
import { SettingsTab } from "./settings-tab.js";
import { ShareTab } from "./share-tab.js";
import { StatusBadge } from "./status-badge.js";
import { TableTab } from "./table-tab.js";

/**
 * @template T
 * @typedef {{edits: T, setEdits: (edits: T) => void}} Unsaved A tab's edits, which outlive a look at another tab.
 */

const chooses = (/** @type {Api.Session} */ session) => !seeksPoints(session);
const TABS = [
  { key: "", label: "Results", View: ResultsTab },
  { key: "participants", label: "Participants", View: ParticipantsTab },
  { key: "table", label: "Table", View: TableTab, absent: seeksPoints },
  { key: "criteria", label: "Criteria", View: TableTab, absent: chooses },
  { key: "cases", label: "Score cases", View: CasesTab, absent: chooses },
  { key: "report", label: "Report", View: ReportTab },
  { key: "share", label: "Share", View: ShareTab },
  { key: "settings", label: "Settings", View: SettingsTab },
];

/**
 * @param {{id: string, token: string, tab: string | null, onToken: ((token: string | null) => void) | null}} props `onToken`
 *   is null under the admin key.
 */
export function SessionPage({ id, token, tab, onToken }) {
  const { session, api, online, ended } = useSession(id, token);
  const links = useLoaded(
    async () => session && /** @type {Api.Links} */ (await api("GET", "/links")),
    session?.edition,
  );
  const [edits, setEdits] = useState(/** @type {Record<string, object>} */ ({}));
  const unsaved = (/** @type {string} */ key) => Object.keys(edits[key] ?? {}).length > 0;
  useLeavingWarning(id, !ended && TABS.some(({ key }) => unsaved(key)));
  useTitle(session?.title ?? "");
  useEffect(() => {
    if (ended && adminKey()) onToken?.(null);
  }, [ended]);

  if (ended) {
    return html`
      <main class="page narrow stack">
        <h1>This session cannot be opened</h1>
        <p class="muted">${ended.message}</p>
        <div><a class="button" href="#">Back to the start</a></div>
      </main>
    `;
  }
  if (!session) {
    return html`
      <main class="page">
        <${Offline} online=${online} />
        <${Waiting} />
      </main>
    `;
  }
  const tabs = TABS.filter(({ absent }) => !absent?.(session));
  const current = tabs.find(({ key }) => key === tab) ?? tabs[0];
  return html`
    <main class="page stack">
      <${Offline} online=${online} />
      <div class="row spread page-title">
        <h1>
          ${titleOf(session)}
          <${StatusBadge} session=${session} />
        </h1>
        <${Controls} session=${session} api=${api} projector=${links.value?.projector} />
      </div>
      <nav class="tabs" aria-label="Session">
        ${tabs.map(
          ({ key, label }) => html`
            <a href=${sessionAddress(id, key)} aria-current=${key === current.key ? "page" : null}>
              ${label} ${unsaved(key) && html`<span class="badge warn">Unsaved</span>`}
            </a>
          `,
        )}
      </nav>
      <${Troubles} session=${session} api=${api} />
      <${current.View}
        session=${session}
        api=${api}
        token=${token}
        links=${links}
        onToken=${onToken}
        edits=${edits[current.key] ?? {}}
        setEdits=${(/** @type {object} */ next) => setEdits((all) => ({ ...all, [current.key]: next }))} />
    </main>
  `;
}

/** @param {Watched} props */
function ReportTab({ session, api }) {
  const problem = useLoaded(() => api("GET", "/problem"), session.edition).value;
  return html`<${Report} session=${session} api=${api} problem=${problem}><${LanguageSwitch} /><//>`;
}
