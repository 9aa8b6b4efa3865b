// The facilitator's page: the list of sessions, #new for the set-up, and #session=… for one session.
import { SessionPage } from "../session/page.js";
import { Setup } from "../setup/setup.js";
import { Logo } from "../ui/icon.js";
import { fragment, useFragment } from "../ui/use-fragment.js";
import { html, render, useLayoutEffect, useState } from "../ui/view.js";
import { adminKey, pocketSecrets, sessionToken, setAdminKey, setSessionToken } from "./credentials.js";
import { Home } from "./home.js";
import { SignIn } from "./sign-in.js";

function Page() {
  pocketSecrets(useFragment());
  const route = fragment();
  const [, refresh] = useState({});
  const draft = useState(null);
  const [key, id] = [adminKey(), route.get("session")];
  const token = id && (sessionToken(id) ?? key);
  useLayoutEffect(() => void scrollTo(0, 0), [id, route.has("new")]);

  /** @param {string | null} next */
  function changeKey(next) {
    setAdminKey(next);
    refresh({});
  }

  /** @param {string | null} next */
  function changeToken(next) {
    if (id) setSessionToken(id, next);
    refresh({});
  }

  function view() {
    if (token) {
      const onToken = token === key ? null : changeToken;
      return html`<${SessionPage}
        key="${id} ${token}"
        id=${id}
        token=${token}
        tab=${route.get("tab") ?? ""}
        onToken=${onToken} />`;
    }
    return route.has("new")
      ? html`<${Setup} adminKey=${key} step=${route.get("new")} kept=${draft} />`
      : html`<${Home} adminKey=${key} onRefused=${() => changeKey(null)} />`;
  }

  if (!key && !token) return html`<${SignIn} onKey=${changeKey} />`;
  return html`
    <header class="masthead">
      <div class="row spread">
        <a href="#" aria-label="eitheror: all sessions"><${Logo} /></a>
        ${
          key &&
          html`
            <nav class="row" aria-label="Account">
              <a class="button quiet small" href="#">Sessions</a>
              <button type="button" class="button quiet small" onClick=${() => changeKey(null)}>Sign out</button>
            </nav>
          `
        }
      </div>
    </header>
    ${view()}
  `;
}

render(html`<${Page} />`, document.body);
