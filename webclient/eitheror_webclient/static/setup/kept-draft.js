// The draft outlives a reload, in the browser's database. Its table is not stored, but read again from its source,
// which keeps a save quick however large the table is.
import { isPassing } from "../service/http.js";
import { useLayoutEffect, useState } from "../ui/view.js";
import { get, set } from "../vendor/idb-keyval.js";
import { copyOf, readDraft } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

const KEY = "eitheror.draft";

/**
 * The latest draft, which also serves where the browser refuses storage. Undefined until the database has been read.
 * @type {Draft | null | undefined}
 */
let held;

/** Null forgets. Resolves to whether it worked. @param {Draft | null} draft */
export async function keepDraft(draft) {
  held = draft;
  try {
    await set(KEY, draft && { ...draft, table: null });
    return true;
  } catch {
    return false;
  }
}

/** @param {string} token @returns {Promise<Draft | null>} */
export async function restoreDraft(token) {
  if (held !== undefined) return held;
  try {
    /** @type {Draft | undefined} */
    const kept = await get(KEY);
    if (!kept) return null;
    const { source, table } = await readDraft(await copyOf(kept.source), token);
    return { ...kept, source, table };
  } catch (error) {
    if (isPassing(error)) throw error;
    return null;
  }
}

/** A draft as state, which is kept at every change. @param {Draft | null} first */
export function useKeptDraft(first) {
  const [draft, setDraft] = useState(first);
  const [saved, setSaved] = useState(/** @type {Draft | null} */ (null));
  useLayoutEffect(() => {
    if (draft) keepDraft(draft).then((worked) => worked && setSaved(draft));
  }, [draft]);

  async function discard() {
    await keepDraft(null);
    setDraft(null);
  }
  return { draft, setDraft, discard, unsaved: draft !== null && draft !== saved };
}
