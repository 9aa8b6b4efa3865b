import { useLayoutEffect, useRef } from "./view.js";

/**
 * Listens to the window while the view is shown. An ordinary effect would miss an event before the first paint.
 * @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} handler
 */
export function useListener(type, handler) {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (/** @type {WindowEventMap[Type]} */ event) => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, []);
}

/** Has the browser ask before a reload or a closed tab would lose work. @param {boolean} unsaved */
export const useUnsavedWarning = (unsaved) => useListener("beforeunload", (event) => unsaved && event.preventDefault());
