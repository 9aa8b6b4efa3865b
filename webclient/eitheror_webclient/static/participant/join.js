// Getting in: the short code, then a name.
import { call, isPassing, randomKey } from "../service/http.js";
import { Failure, Lobby, Notice, Waiting } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";

/** @param {{code?: string, error?: Error | null}} props */
export function CodeForm({ code = "", error = null }) {
  const [typed, setTyped] = useState(code);
  const { submit } = useAction();
  return html`
    <${Lobby} title="Join a decision">
      <form class="stack" onSubmit=${submit(() => location.assign(`#${new URLSearchParams({ code: typed })}`))}>
        <label class="field">
          The code on the screen
          <input
            class="code"
            required
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            spellcheck=${false}
            maxlength="64"
            value=${typed}
            onInput=${(/** @type {FieldEvent} */ e) => setTyped(e.currentTarget.value)} />
        </label>
        <${Failure} error=${error} />
        <button class="button primary large">Continue</button>
      </form>
    <//>
  `;
}

/** @param {{code: string, onJoined: (token: string) => void}} props */
export function JoinForm({ code, onJoined }) {
  const invitation = useLoaded(
    () => /** @type {Promise<Api.Invitation>} */ (call("POST", "/invitation", { body: { join_code: code } })),
  );
  const [name, setName] = useState("");
  const [key] = useState(randomKey);
  const { busy, error, submit } = useAction();

  async function join() {
    /** @type {Api.Joined} */
    const joined = await call("POST", "/join", { body: { join_code: code, name: name.trim() }, key, seconds: 15 });
    onJoined(joined.token);
  }

  if (invitation.error && !isPassing(invitation.error))
    return html`<${CodeForm} code=${code} error=${invitation.error} />`;
  if (!invitation.value)
    return html`
      <main class="lobby">
        <${Waiting} />
        <${Failure} error=${invitation.error} />
      </main>
    `;
  return html`
    <${Lobby} title=${invitation.value.title || "A group decision"}>
      <p class="muted">
        You will see two options at a time. Tap the one you would rather have. There are no wrong answers.
      </p>
      <form class="stack" onSubmit=${submit(join)}>
        ${
          invitation.value.anonymous
            ? html`<${Notice}>This session is anonymous. Your name is not asked, and no times are kept.<//>`
            : html`
                <label class="field">
                  Your name
                  <input
                    required
                    autofocus
                    autocomplete="name"
                    maxlength="100"
                    value=${name}
                    onInput=${(/** @type {FieldEvent} */ e) => setName(e.currentTarget.value)} />
                  <small>Only the facilitator sees your name and your answers.</small>
                </label>
              `
        }
        <${Failure} error=${error} />
        <button class="button primary large" aria-disabled=${busy}>Start</button>
      </form>
    <//>
  `;
}
