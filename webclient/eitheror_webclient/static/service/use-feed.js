import { useLayoutEffect, useRef, useState } from "../ui/view.js";
import { Feed } from "./feed.js";

/**
 * Follows a feed for as long as the view is shown.
 * @template {{version: number}} T @param {Pick<import("./feed.js").Source<T>, "auth" | "event" | "poll">} source
 */
export function useFeed(source) {
  const [state, onState] = useState(/** @type {T | null} */ (null));
  const [online, onOnline] = useState(true);
  const [ended, onEnd] = useState(/** @type {Error | null} */ (null));
  const feed = useRef(/** @type {Feed<T> | null} */ (null));
  feed.current ??= new Feed({ ...source, onState, onOnline, onEnd });
  useLayoutEffect(() => () => feed.current?.close(), []);
  return { state, online, ended, feed: feed.current };
}
