// The draft outlives a reload, in the browser's database. A tab never overwrites what another has saved since.
import { randomKey } from "../service/http.js";
import { useLayoutEffect, useRef, useState } from "../ui/view.js";
import { clear, get, update } from "../vendor/idb-keyval.js";
import { NO_DRAFT } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{draft: Draft, revision: string | null}} Kept */

const KEY = "eitheror.set-up";
/** @type {Kept} */
const NOTHING = { draft: NO_DRAFT, revision: null };

/** Serves where the browser refuses storage. */
let held = NO_DRAFT;

/** @returns {Promise<Kept>} */
export async function restoreDraft() {
  try {
    return (await get(KEY)) ?? NOTHING;
  } catch {
    return { draft: held, revision: null };
  }
}

/** Also on signing out, since a draft holds the file. */
export async function forgetDraft() {
  held = NO_DRAFT;
  try {
    await clear();
  } catch {
    // Then nothing was kept either.
  }
}

/** A draft as state, which is kept at every change. @param {Kept} restored */
export function useKeptDraft(restored) {
  const [draft, setDraft] = useState(restored.draft);
  const [saved, setSaved] = useState(restored.draft);
  const [rival, setRival] = useState(/** @type {Kept | null} */ (null));
  const seen = useRef(restored.revision);

  async function save() {
    held = draft;
    /** @type {Kept | null} */
    let other = null;
    await update(KEY, (/** @type {Kept | undefined} */ stored) => {
      if (stored && stored.revision !== seen.current) other = stored;
      else seen.current = randomKey();
      return other ?? { draft, revision: seen.current };
    });
    setRival(other);
    if (!other) setSaved(draft);
  }
  // Where storage is refused, the page goes on saying that the draft is not saved.
  const trySaving = () => void save().catch(() => {});
  useLayoutEffect(() => {
    if (draft !== saved) trySaving();
  }, [draft]);

  /** Ends a clash with another tab. @param {"mine" | "theirs"} winner */
  function resolve(winner) {
    if (!rival) return;
    seen.current = rival.revision;
    setRival(null);
    if (winner === "mine") return trySaving();
    setSaved(rival.draft);
    setDraft(rival.draft);
  }

  /** Once its session is open. Another tab's draft stays. */
  async function forget() {
    if (!rival && (await restoreDraft()).revision === seen.current) await forgetDraft();
  }
  return { draft, setDraft, unsaved: draft !== saved, rival: rival?.draft, resolve, forget };
}
