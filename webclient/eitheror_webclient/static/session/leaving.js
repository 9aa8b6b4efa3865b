// Asks before unsaved edits are left behind. The browser asks only when the whole page goes, not when its route changes.

import { currentRoute } from "../ui/route.js";
import { useUnsavedWarning } from "../ui/use-listener.js";
import { useLayoutEffect } from "../ui/view.js";

/** The id of the session that has unsaved edits. @type {string | null} */
let guarded = null;

/** Whether nothing is unsaved, or the facilitator agrees to lose it. */
export const mayLeave = () => !guarded || confirm("Leave this session? Your unsaved changes will be lost.");

// Added as the module loads, this runs before the listener that draws the new route.
addEventListener("hashchange", (event) => {
  if (currentRoute().get("session") === guarded || mayLeave()) return;
  event.stopImmediatePropagation();
  history.pushState(null, "", event.oldURL);
});

/** @param {string} id The session, between whose tabs the edits are kept. @param {boolean} unsaved */
export function useLeavingWarning(id, unsaved) {
  useUnsavedWarning(unsaved);
  useLayoutEffect(() => {
    guarded = unsaved ? id : null;
    return () => {
      guarded = null;
    };
  }, [id, unsaved]);
}
