// Getting in: the short code, then a name and the session's own questions about the person.

import { isPassing } from "../service/http.js";
import { Field, Select, TextInput } from "../ui/fields.js";
import { titleOf } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Lobby } from "../ui/lobby.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { Welcome } from "./welcome.js";

/** A browser heeds `autofocus` only once for each page. @param {HTMLFormElement | null} form */
const focusFirstField = (form) => form?.querySelector("input")?.focus();

/** @param {{code?: string, error?: Error | null}} props */
export function CodeForm({ code = "", error = null }) {
  const [typed, setTyped] = useState(code);
  const { submit } = useAction();
  function enter() {
    // The same address would not be looked up again, and the session may admit people by now.
    if (typed === code) location.reload();
    else location.assign(`#${new URLSearchParams({ code: typed })}`);
  }
  return html`
    <${Lobby} title=${t("join-title")}>
      <form class="stack" ref=${focusFirstField} onSubmit=${submit(enter)}>
        <${Field} label=${t("join-code")}>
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
        <button class="button primary large">${t("join-continue")}</button>
      </form>
    <//>
  `;
}

/** @param {{code: string, identity: ReturnType<typeof import("./use-identity.js").useIdentity>}} props */
export function JoinForm({ code, identity }) {
  const { value: invitation, error: refusal } = useLoaded(identity.lookUp);
  const [name, setName] = useState("");
  const [tags, setTags] = useState(/** @type {[string, string][]} */ ([]));
  const { busy, error, submit } = useAction();

  if (refusal && !isPassing(refusal)) return html`<${CodeForm} code=${code} error=${refusal} />`;
  if (!invitation) return html`<main class="lobby"><${Waiting} /><${Failure} error=${refusal} /></main>`;
  if (invitation.status === "closed") {
    return html`<${Lobby} title=${titleOf(invitation)}><${Notice}>${t("join-closed")}<//> <//>`;
  }
  const given = new Map(tags);
  const join = () =>
    identity.join({ name: name.trim(), tags: Object.fromEntries([...given].filter(([, option]) => option)) });
  return html`
    <${Lobby} title=${titleOf(invitation)}>
      <${Welcome} session=${invitation} />
      <form class="stack" ref=${invitation.introduction ? null : focusFirstField} onSubmit=${submit(join)}>
        ${
          invitation.anonymous
            ? html`<${Notice}>${t("join-anonymous")}<//>`
            : html`
                <${Field} label=${t("join-name")} hint=${t("join-name-hint")}>
                  <${TextInput} required autocomplete="name" maxlength="100" value=${name} onChange=${setName} />
                <//>
              `
        }
        ${invitation.segment_questions.map(
          ({ name: asked, options }) => html`
            <${Field} label=${asked}>
              <${Select}
                value=${given.get(asked) ?? null}
                options=${[...options, ["", t("join-rather-not")]]}
                onChange=${(/** @type {string} */ option) => setTags([...tags, [asked, option]])} />
            <//>
          `,
        )}
        ${invitation.segment_questions.length > 0 && html`<small>${t("join-segments-hint")}</small>`}
        <${Failure} error=${error} />
        <button class="button primary large" aria-disabled=${busy}>${t("join-start")}</button>
      </form>
    <//>
  `;
}
