// The participant's page: /join, /join#code=… or /join#token=….
import { recall, remember } from "../service/storage.js";
import { useRoute } from "../ui/route.js";
import { html, render, useState } from "../ui/view.js";
import { Attendance } from "./attendance.js";
import { CodeForm, JoinForm } from "./join.js";

function Page() {
  const route = useRoute();
  const token = route.get("token");
  const code = route.get("code")?.replace(/[\s-]/g, "").toUpperCase();
  if (token) return html`<${Attendance} key=${token} token=${token} />`;
  return code ? html`<${Invited} key=${code} code=${code} />` : html`<${CodeForm} />`;
}

/**
 * The token is kept under the code, so scanning it again resumes, and the address stays safe to pass on.
 * @param {{code: string}} props
 */
function Invited({ code }) {
  const key = `participant.${code}`;
  const [token, setToken] = useState(() => recall(key));

  /** @param {string | null} next */
  function become(next) {
    if (remember(key, next)) setToken(next);
    else location.replace(`#token=${next}`);
  }
  if (token) return html`<${Attendance} key=${token} token=${token} onLeave=${() => become(null)} />`;
  return html`<${JoinForm} code=${code} onJoined=${become} />`;
}

render(html`<${Page} />`, document.body);
