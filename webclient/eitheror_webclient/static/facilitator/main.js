// The facilitator's page: the list of sessions, #new for the set-up, #keys, and #session=… for one session.

import {
  adminKey,
  pocketSecrets,
  sessionToken,
  setAdminKey,
  setSessionToken,
  signOut,
} from "../service/credentials.js";
import { call } from "../service/http.js";
import { mayLeave } from "../session/leaving.js";
import { SessionPage } from "../session/page.js";
import { forgetDraft } from "../setup/kept-draft.js";
import { Setup } from "../setup/setup.js";
import { Button } from "../ui/button.js";
import { Logo } from "../ui/icon.js";
import { currentRoute, useRoute } from "../ui/route.js";
import { useLoaded } from "../ui/use-request.js";
import { html, render, useLayoutEffect, useState } from "../ui/view.js";
import { Home } from "./home.js";
import { Keys } from "./keys.js";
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
    if (!mayLeave()) return;
    signOut();
    await forgetDraft();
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
    if (route.has("keys")) return html`<${Keys} adminKey=${key} />`;
    return html`<${Home} adminKey=${key} onRefused=${(/** @type {Error} */ cause) => changeKey(null, cause)} />`;
  }

  if (!key && !token) return html`<${SignIn} refusal=${refusal} onKey=${changeKey} />`;
  return html`<${Masthead} key=${key} token=${key} onSignOut=${leave} />${view()}`;
}

/** @param {{token: string | null, onSignOut: () => void}} props The token is a key, if there is one. */
function Masthead({ token, onSignOut }) {
  const holder = useLoaded(async () => (token ? call("GET", "/key", { token }) : null)).value;
  return html`
    <header class="masthead">
      <div class="row spread">
        ${token ? html`<a href="#"><${Logo} /></a>` : html`<${Logo} />`}
        <nav class="row" aria-label="Account">
          ${holder && !holder.admin && html`<span class="badge">${holder.name}</span>`}
          ${token && html`<a class="button quiet small" href="#">Sessions</a>`}
          ${holder?.admin && html`<a class="button quiet small" href="#keys">Keys</a>`}
          <${Button} look="quiet small" onClick=${onSignOut}>Sign out<//>
        </nav>
      </div>
    </header>
  `;
}

render(html`<${Page} />`, document.body);
