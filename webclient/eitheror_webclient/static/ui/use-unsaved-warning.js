import { useEffect } from "./view.js";

/** Has the browser ask before a reload or a closed tab would lose work. @param {boolean} unsaved */
export function useUnsavedWarning(unsaved) {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);
}
