import { useEffect, useState } from "./view.js";

/** The address's fragment, which holds the route and any secret: a browser never sends it anywhere. */
export const fragment = () => new URLSearchParams(location.hash.slice(1));

export function useFragment() {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const changed = () => setHash(location.hash);
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  return fragment();
}
