// Getting in: the short code, then a name.
import { call, isPassing, randomKey } from "../service/http.js";
import { Field, TextInput } from "../ui/fields.js";
import { titleOf } from "../ui/format.js";
import { Lobby } from "../ui/lobby.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

/** A browser heeds `autofocus` only once for each page. @param {HTMLFormElement | null} form */
const focusFirstField = (form) => form?.querySelector("input")?.focus();

/** @param {{code?: string, error?: Error | null}} props */
export function CodeForm({ code = "", error = null }) {
  const [typed, setTyped] = useState(code);
  const { submit } = useAction();
  const enter = () => location.assign(`#${new URLSearchParams({ code: typed })}`);
  return html`
    <${Lobby} title="Join a decision">
      <form class="stack" ref=${focusFirstField} onSubmit=${submit(enter)}>
        <${Field} label="The code on the screen">
          <${TextInput}
            class="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck=${false}
            maxlength="64"
            value=${typed}
            onChange=${setTyped} />
        <//>
        <${Failure} error=${error} />
        <button class="button primary large">Continue</button>
      </form>
    <//>
  `;
}

/** @param {{code: string, onJoined: (token: string) => void}} props */
export function JoinForm({ code, onJoined }) {
  /** @returns {Promise<Api.Invitation>} */
  const look = () => call("POST", "/invitation", { body: { join_code: code }, seconds: 15 });
  const { value: invitation, error: refusal } = useLoaded(look);
  const [name, setName] = useState("");
  const [key] = useState(randomKey);
  const { busy, error, submit } = useAction();

  async function join() {
    /** @type {Api.Joined} */
    const joined = await call("POST", "/join", { body: { join_code: code, name: name.trim() }, key, seconds: 15 });
    onJoined(joined.token);
  }

  if (refusal && !isPassing(refusal)) return html`<${CodeForm} code=${code} error=${refusal} />`;
  if (!invitation) return html`<main class="lobby"><${Waiting} /><${Failure} error=${refusal} /></main>`;
  return html`
    <${Lobby} title=${titleOf(invitation)}>
      <p class="muted">
        You will see two options at a time. Tap the one you would rather have. There are no wrong answers.
      </p>
      <form class="stack" ref=${focusFirstField} onSubmit=${submit(join)}>
        ${
          invitation.anonymous
            ? html`<${Notice}>This session is anonymous. Your name is not asked, and no times are kept.<//>`
            : html`
                <${Field} label="Your name" hint="Only the facilitator sees your name and your answers.">
                  <${TextInput} required autocomplete="name" maxlength="100" value=${name} onChange=${setName} />
                <//>
              `
        }
        <${Failure} error=${error} />
        <button class="button primary large" aria-disabled=${busy}>Start</button>
      </form>
    <//>
  `;
}
