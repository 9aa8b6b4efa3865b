// A participant's ratings. Each is shown at once, and sent until the server has it.

import { call, insist } from "../service/http.js";
import { useListener, useUnsavedWarning } from "../ui/use-listener.js";
import { useLoaded } from "../ui/use-request.js";
import { useRef, useState } from "../ui/view.js";

/** @typedef {{row: number, column: number, level: number | null}} Rating A null level is "don't know". */

/** The most that one call takes. */
const BATCH = 250;

/** @param {string} token @param {number} edition */
export function useRatings(token, edition) {
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  const [, redraw] = useState({});
  /** @type {{sent: Rating[], unsent: Rating[], sending: Promise<void> | null}} */
  const queue = useRef({ sent: [], unsent: [], sending: null }).current;
  useUnsavedWarning(queue.unsent.length > 0);

  /** @returns {Promise<{alternatives: Api.Side[], ratings: Rating[]}>} */
  async function load() {
    const included = queue.sent.length;
    const stored = await call("GET", "/me/ratings", { token, seconds: 15 });
    queue.sent.splice(0, included);
    return stored;
  }
  const { value, error: loadError, reload } = useLoaded(load, edition);
  // Another tab or device may have changed a rating meanwhile.
  useListener("focus", reload);

  /** @param {Rating[]} ratings */
  const send = (ratings, done = false) => insist("POST", "/me/ratings", { token, body: { ratings, done } });

  // One call at a time, so that a later rating of a cell never arrives before an earlier one.
  async function sendAll() {
    while (queue.unsent.length) {
      const batch = queue.unsent.slice(0, BATCH);
      await send(batch).then(() => queue.sent.push(...batch), setError);
      queue.unsent.splice(0, batch.length);
    }
    queue.sending = null;
    redraw({});
  }

  const all = [...(value?.ratings ?? []), ...queue.sent, ...queue.unsent];
  const levels = new Map(all.map(({ row, column, level }) => [`${row} ${column}`, level]));
  return {
    alternatives: value?.alternatives,
    error: error ?? loadError,
    saving: queue.unsent.length > 0,
    /** Undefined until it is rated. @param {Api.Side} side @param {number} column */
    levelOf: (side, column) => levels.get(`${side.index} ${column}`),
    /** @param {Rating} rating */
    rate(rating) {
      queue.unsent.push(rating);
      queue.sending ??= sendAll();
      setError(null);
      redraw({});
    },
    /** Resolves once every rating is stored and the questions can start. */
    async finish() {
      await queue.sending;
      await send([], true);
    },
  };
}
