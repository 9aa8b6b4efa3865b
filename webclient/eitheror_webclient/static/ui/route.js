// The address's fragment, which holds the route and any secret: a browser never sends it anywhere.
import { useListener } from "./use-listener.js";
import { useState } from "./view.js";

export const currentRoute = () => new URLSearchParams(location.hash.slice(1));

export function useRoute() {
  const [, redraw] = useState({});
  useListener("hashchange", redraw);
  return currentRoute();
}

/** @param {string} id */
export const sessionAddress = (id, tab = "") => `#${new URLSearchParams(tab ? { session: id, tab } : { session: id })}`;
