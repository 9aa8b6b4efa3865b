import { useLayoutEffect, useRef } from "./view.js";

/**
 * Starts a view at its top, for the eye and for the keyboard. Returns the props for its heading.
 * @param {unknown} [view] Changes when another view takes its place.
 */
export function useArrival(view) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    ref.current?.focus();
    scrollTo(0, 0);
  }, [view]);
  return { ref, tabindex: -1 };
}
