// The facilitator's page: the list of sessions, #new for the set-up, and #session=… for one session.

import {
  adminKey,
  pocketSecrets,
  sessionToken,
  setAdminKey,
  setSessionToken,
  signOut,
} from "../service/credentials.js";
import { SessionPage } from "../session/page.js";
import { keepDraft } from "../setup/kept-draft.js";
import { Setup } from "../setup/setup.js";
import { Logo } from "../ui/icon.js";
import { currentRoute, useRoute } from "../ui/route.js";
import { html, render, useLayoutEffect, useState } from "../ui/view.js";
import { Home } from "./home.js";
import { SignIn } from "./sign-in.js";

function Page() {
  pocketSecrets(useRoute());
  const route = currentRoute();
  // Setting this also draws the page anew with the credentials as they now are.
  const [{ refusal }, signed] = useState({ refusal: /** @type {Error | null} */ (null) });
  const [key, id] = [adminKey(), route.get("session")];
  const token = id && (sessionToken(id) ?? key);
  useLayoutEffect(() => void scrollTo(0, 0), [id, route.has("new")]);

  /** @param {string | null} next */
  function changeKey(next, cause = /** @type {Error | null} */ (null)) {
    setAdminKey(next);
    signed({ refusal: cause });
  }

  /** @param {string | null} next */
  function changeToken(next) {
    if (id) setSessionToken(id, next);
    signed({ refusal: null });
  }

  async function leave() {
    signOut();
    await keepDraft(null);
    signed({ refusal: null });
  }

  function view() {
    if (token) {
      const onToken = token === key ? null : changeToken;
      return html`<${SessionPage}
        key="${id} ${token}"
        id=${id}
        token=${token}
        tab=${route.get("tab")}
        onToken=${onToken} />`;
    }
    if (route.has("new")) return html`<${Setup} adminKey=${key} />`;
    return html`<${Home} adminKey=${key} onRefused=${(/** @type {Error} */ cause) => changeKey(null, cause)} />`;
  }

  if (!key && !token) return html`<${SignIn} refusal=${refusal} onKey=${changeKey} />`;
  return html`<${Masthead} admin=${Boolean(key)} onSignOut=${leave} />${view()}`;
}

/** @param {{admin: boolean, onSignOut: () => void}} props */
function Masthead({ admin, onSignOut }) {
  return html`
    <header class="masthead">
      <div class="row spread">
        ${admin ? html`<a href="#"><${Logo} /></a>` : html`<${Logo} />`}
        <nav class="row" aria-label="Account">
          ${admin && html`<a class="button quiet small" href="#">Sessions</a>`}
          <button type="button" class="button quiet small" onClick=${onSignOut}>Sign out</button>
        </nav>
      </div>
    </header>
  `;
}

render(html`<${Page} />`, document.body);
