// A session, live, as a facilitator, an observer or the projector follows it.

import { PATIENCE } from "./feed.js";
import { call, sleep } from "./http.js";
import { useEdition } from "./use-edition.js";
import { useFeed } from "./use-feed.js";

/** @param {string} id @param {string} token */
export function useSession(id, token) {
  /** @type {SessionCall} */
  const api = (method, path = "", body) => call(method, `/sessions/${encodeURIComponent(id)}${path}`, { token, body });

  /** @param {number} after @returns {Promise<Api.SessionUpdate>} */
  async function poll(after) {
    if (after >= 0) await sleep(PATIENCE);
    return api("GET");
  }

  const { state, online, ended } = useFeed({ auth: { token, session_id: id }, event: "session", poll });
  const details = useEdition(() => /** @type {Promise<Api.Session>} */ (api("GET")), state?.edition);
  /** @type {Api.Session | null} */
  const session = details && (state && state.version > details.version ? { ...details, ...state } : details);
  return { session, api, online, ended };
}
