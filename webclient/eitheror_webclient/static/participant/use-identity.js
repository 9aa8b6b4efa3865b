// Who this browser is in a session. One person stays one, through tabs, reloads, lost replies and a replaced code.

import { call, isPassing, randomKey } from "../service/http.js";
import { recall, remember } from "../service/storage.js";
import { readToken } from "../service/token.js";
import { useListener } from "../ui/use-listener.js";
import { useState } from "../ui/view.js";

/** @typedef {{name: string, tags: Record<string, string>}} Profile */

/** Scanning the session's code then resumes as this person, however they came in. @param {string} token */
export const rememberPerson = (token) => remember(`session.${readToken(token).id}`, token);

/** @param {string} token */
const guestKey = (token) => `guest.${readToken(token).id}`;

/** Who else joined this token's session here, by its code. @param {string} token @returns {{token: string, name: string} | null} */
export function guestBeside(token) {
  const guest = JSON.parse(recall(guestKey(token)) ?? "null");
  return guest?.token === token ? null : guest;
}

/** @param {string} token Any of the session. */
export const forgetGuest = (token) => remember(guestKey(token), null);

/** The token is kept under the code, so scanning it again resumes, and the address stays safe to pass on. @param {string} code */
export function useIdentity(code) {
  const [tokenKey, attemptKey] = [`participant.${code}`, `joining.${code}`];
  const [token, setToken] = useState(() => recall(tokenKey));
  const [ownKey, setOwnKey] = useState(randomKey);

  // Another tab may join, or hand the device over.
  useListener("storage", () => setToken(recall(tokenKey)));

  /** @param {string} next */
  function become(next) {
    rememberPerson(next);
    if (remember(tokenKey, next)) setToken(next);
    else location.replace(`#token=${next}`);
  }

  /** The key is stored before it is sent, and the server admits one person for each key. @param {Profile} profile */
  async function join(profile) {
    const key = JSON.parse(recall(attemptKey) ?? "{}").key ?? ownKey;
    remember(attemptKey, JSON.stringify({ key, profile }));
    try {
      const { token } = await call("POST", "/join", { body: { join_code: code, ...profile }, key, seconds: 15 });
      remember(guestKey(token), JSON.stringify({ token, name: profile.name }));
      become(token);
    } catch (error) {
      if (!isPassing(error)) remember(attemptKey, null);
      throw error;
    }
  }

  /** What the code invites to, or null where this browser turns out to have joined already. */
  async function lookUp() {
    const attempt = recall(attemptKey);
    if (attempt) return join(JSON.parse(attempt).profile).then(() => null);
    /** @type {Api.Invitation} */
    const invitation = await call("POST", "/invitation", { body: { join_code: code }, seconds: 15 });
    const earlier = recall(`session.${invitation.id}`);
    if (earlier) become(earlier);
    return earlier ? null : invitation;
  }

  function leave() {
    for (const key of [attemptKey, `session.${readToken(token ?? "").id}`, tokenKey]) remember(key, null);
    forgetGuest(token ?? "");
    setOwnKey(randomKey());
    setToken(null);
  }
  return { token, lookUp, join, leave };
}
