// A participant's side of the exchange: follow the state, and get each answer stored whatever the network does.
import { PATIENCE } from "../service/feed.js";
import { call, hasCode, insist } from "../service/http.js";
import { useFeed } from "../service/use-feed.js";
import { useEffect, useState } from "../ui/view.js";

/** Seconds that the server may hold a poll, and that its reply may take beyond that. */
const LONG_POLL = 25;
const POLL_GRACE = 8;
const PATHS = { answer: "/me/answers", undo: "/me/undo" };

/** @typedef {import("../service/feed.js").Feed<Api.State>} Feed */

/**
 * Resolves once the server has stored the message. Sending one twice is harmless, so any doubt means sending again.
 * @param {Feed} feed @param {string} token @param {keyof PATHS} event @param {object} body
 */
async function deliver(feed, token, event, body) {
  const acknowledgement = feed.socket.connected
    ? await feed.socket.timeout(PATIENCE).emitWithAck(event, body).catch(feed.sync)
    : undefined;
  if (acknowledgement && !acknowledgement.error) return;
  // A refusal is asked for again too: the call tells a passing one from a lasting one.
  await insist("POST", PATHS[event], { token, body }, () => !feed.closed);
}

/** @param {string} token */
export function useConversation(token) {
  /** @param {number} after @returns {Promise<Api.State>} */
  function poll(after) {
    // A poll ends early only for the participant's own news, so it is kept short while the group's result is on show.
    const wait = feed.resultVersion < 0 ? LONG_POLL : PATIENCE / 1000;
    return call("GET", `/me?after=${after}&wait=${wait}`, { token, seconds: (after < 0 ? 0 : wait) + POLL_GRACE });
  }
  const { state, online, ended, feed } = useFeed({ auth: { token }, event: "state", poll });
  const [sent, setSent] = useState(/** @type {{from: string, choice?: Api.Choice} | null} */ (null));
  const [error, setError] = useState(/** @type {Error | null} */ (null));

  // The version also moves for news that leaves the question open, so it cannot tell that a message has landed.
  const position = `${state?.status} ${state?.question?.id} ${state?.answered}`;
  const pending = sent?.from === position ? sent : null;
  const waiting = pending !== null || state?.status === "thinking";

  useEffect(() => {
    if (!pending) setSent((current) => (current === sent ? null : current));
  }, [position]);

  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(feed.sync, PATIENCE);
    return () => clearInterval(timer);
  }, [waiting, state?.version]);

  /** @param {keyof PATHS} event @param {{question_id: string, choice?: Api.Choice}} body */
  async function send(event, body) {
    setSent({ from: position, choice: body.choice });
    setError(null);
    try {
      await deliver(feed, token, event, body);
    } catch (refusal) {
      setSent(null);
      feed.sync();
      if (!hasCode(refusal, "stale_question", "session_closed")) setError(/** @type {Error} */ (refusal));
    }
  }

  return {
    state,
    online,
    ended,
    error,
    waiting,
    chosen: pending?.choice,
    /** @param {string} question_id @param {Api.Reply} reply */
    answer: (question_id, reply) => send("answer", { question_id, ...reply }),
    /** @param {string} question_id */
    undo: (question_id) => send("undo", { question_id }),
  };
}
