// Asks before unsaved edits are left behind. The browser asks only when the whole page goes, not when its route changes.
import { useUnsavedWarning } from "../ui/use-unsaved-warning.js";
import { useLayoutEffect } from "../ui/view.js";

let guarded = false;

/** Whether nothing is unsaved, or the facilitator agrees to lose it. */
export const mayLeave = () => !guarded || confirm("Leave this session? Your unsaved changes will be lost.");

/** @param {string} id The session, between whose tabs the edits are kept. @param {boolean} unsaved */
export function useLeavingWarning(id, unsaved) {
  useUnsavedWarning(unsaved);
  useLayoutEffect(() => {
    guarded = unsaved;
    /** @param {HashChangeEvent} event */
    function check(event) {
      if (new URLSearchParams(new URL(event.newURL).hash.slice(1)).get("session") === id || mayLeave()) return;
      event.stopImmediatePropagation();
      history.pushState(null, "", event.oldURL);
    }
    // Capturing puts this before the listener that draws the new route.
    addEventListener("hashchange", check, { capture: true });
    return () => {
      guarded = false;
      removeEventListener("hashchange", check, { capture: true });
    };
  }, [id, unsaved]);
}
