import { useLoaded } from "../ui/use-request.js";
import { useRef } from "../ui/view.js";

/** An explanation is costly, so it follows a busy session at this distance, in milliseconds. */
const PACE = 3000;

/** @typedef {import("../service/use-session.js").SessionCall} SessionCall */

/**
 * The group's explanation, with the names that its row numbers stand for.
 * @param {Api.Session} session
 * @param {SessionCall} api
 */
export function useExplanation(session, api) {
  const loadNames = useNames(session, api);
  async function load() {
    if (!session.result?.members_counted) return null;
    const [explanation, names] = await Promise.all([api("GET", "/explanation"), loadNames()]);
    return { .../** @type {Api.Explanation} */ (explanation), names };
  }
  const { result } = session;
  const counted = Boolean(result?.members_counted);
  const trigger = `${session.edition} ${result?.answers_counted} ${result?.expected_loss}`;
  return useLoaded(load, trigger, counted ? PACE : 0);
}

/**
 * Gives a loader of the alternatives' names, which asks once for each edition of the table.
 * @param {Api.Session} session
 * @param {SessionCall} api
 */
export function useNames({ edition }, api) {
  const known = useRef({ edition: -1, names: /** @type {string[]} */ ([]) });
  return async () => {
    if (known.current.edition !== edition) known.current = { edition, names: (await api("GET", "/result")).names };
    return known.current.names;
  };
}
