import { useEffect } from "./view.js";

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · eitheror` : "eitheror";
  }, [title]);
}
