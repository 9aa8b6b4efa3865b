// The read-only page, /watch#token=…: an observer's dashboard or the projector's screen.

import { Dashboard } from "../results/dashboard.js";
import { Report } from "../results/report.js";
import { Turnout } from "../results/turnout.js";
import { readToken } from "../service/token.js";
import { useSession } from "../service/use-session.js";
import { Button } from "../ui/button.js";
import { titleOf } from "../ui/format.js";
import { Logo } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { LanguageSwitch } from "../ui/language-switch.js";
import { Lobby } from "../ui/lobby.js";
import { Failure, Offline, Waiting } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useRoute } from "../ui/route.js";
import { useTitle } from "../ui/use-title.js";
import { html, render, useState } from "../ui/view.js";
import { Projector } from "./projector.js";

function Page() {
  const token = useRoute().get("token");
  if (token) return html`<${Watch} key=${token} token=${token} />`;
  return html`<${Lobby} title=${t("watch-incomplete")}><p class="muted">${t("watch-ask-again")}</p><//>`;
}

/** @param {{token: string}} props */
function Watch({ token }) {
  const { id, role } = readToken(token);
  const { session, api, online, ended } = useSession(id, token);
  useTitle(session?.title ?? "");
  if (ended) return html`<${Lobby} title=${t("lapsed-title")}><p class="muted">${ended.message}</p><//>`;
  return html`
    <${Offline} online=${online} />
    ${
      session
        ? html`<${role === "projector" ? Projector : Observer} session=${session} api=${api} />`
        : html`<main class="lobby"><${Waiting} /></main>`
    }
  `;
}

/** @param {Watched} props */
function Observer({ session, api }) {
  const [report, setReport] = useState(false);
  return html`
    <header class="masthead">
      <div class="row spread">
        <${Logo} />
        <div class="row"><span class="badge">${t("watch-read-only")}</span><${LanguageSwitch} /></div>
      </div>
    </header>
    <main class="page stack">
      <div class="row spread page-title">
        <h1>${titleOf(session)}</h1>
        <${Button} onClick=${() => setReport(!report)}>${t(report ? "watch-back" : "watch-report")}<//>
      </div>
      <${Failure} error=${session.error} />
      ${
        report
          ? html`<${Report} session=${session} api=${api} />`
          : html`
              <${Dashboard} session=${session} api=${api}>
                <${Panel} title=${t("turnout-title")}>
                  <${Turnout} session=${session} />
                <//>
              <//>
            `
      }
    </main>
  `;
}

render(html`<${Page} />`, document.body);
