import { call, isRefusal } from "../service/http.js";
import { Field, TextInput } from "../ui/fields.js";
import { Lobby } from "../ui/lobby.js";
import { Failure } from "../ui/notice.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

const WRONG_KEY = { message: "That key is wrong, or has been revoked. Check it, or ask whoever runs this server." };

/** @param {{refusal: Error | null, onKey: (key: string) => void}} props */
export function SignIn({ refusal, onKey }) {
  const [key, setKey] = useState("");
  const { busy, error, submit } = useAction();
  async function signIn() {
    await call("GET", "/sessions", { token: key.trim() });
    onKey(key.trim());
  }
  const fault = error ?? refusal;
  return html`
    <${Lobby} title="Decide together">
      <p class="muted">A few “this or that?” questions each, and the group has a choice that it can explain.</p>
      <a class="button primary large" href="join">I have a code to join</a>
      <form class="stack divided" onSubmit=${submit(signIn)}>
        <${Field}
          label="Your key"
          hint="To run a session, enter the key that the server printed when it started, or your own facilitator’s key.">
          <${TextInput} type="password" required autocomplete="current-password" value=${key} onChange=${setKey} />
        <//>
        <${Failure} error=${fault && isRefusal(fault) ? WRONG_KEY : fault} />
        <button class="button" aria-disabled=${busy}>Sign in</button>
      </form>
    <//>
  `;
}
