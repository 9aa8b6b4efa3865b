// The participant's page: /join, /join#code=… or /join#token=….

import { useRoute } from "../ui/route.js";
import { html, render } from "../ui/view.js";
import { Attendance } from "./attendance.js";
import { CodeForm, JoinForm } from "./join.js";
import { PersonalLink } from "./personal-link.js";
import { useIdentity } from "./use-identity.js";

function Page() {
  const route = useRoute();
  const token = route.get("token");
  const code = route.get("code")?.replace(/[\s-]/g, "").toUpperCase();
  if (token) return html`<${PersonalLink} key=${token} token=${token} />`;
  return code ? html`<${Invited} key=${code} code=${code} />` : html`<${CodeForm} />`;
}

/** @param {{code: string}} props */
function Invited({ code }) {
  const identity = useIdentity(code);
  const { token, leave } = identity;
  if (token) return html`<${Attendance} key=${token} token=${token} onLeave=${leave} />`;
  return html`<${JoinForm} code=${code} identity=${identity} />`;
}

render(html`<${Page} />`, document.body);
