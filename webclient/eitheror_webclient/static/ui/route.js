// The address's fragment, which holds the route and any secret: a browser never sends it anywhere.
import { useLayoutEffect, useState } from "./view.js";

export const currentRoute = () => new URLSearchParams(location.hash.slice(1));

export function useRoute() {
  const [, redraw] = useState({});
  // An ordinary effect runs after the first paint, and would miss a change that comes before it.
  useLayoutEffect(() => {
    addEventListener("hashchange", redraw);
    return () => removeEventListener("hashchange", redraw);
  }, []);
  return currentRoute();
}

/** @param {string} id */
export const sessionAddress = (id, tab = "") => `#${new URLSearchParams(tab ? { session: id, tab } : { session: id })}`;
