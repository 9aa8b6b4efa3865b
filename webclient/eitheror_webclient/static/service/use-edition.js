import { useLoaded } from "../ui/use-request.js";

/**
 * Loads at once, and again only when the feed tells of a later edition than the one that came.
 * @template {{edition: number}} T @param {() => Promise<T>} load @param {number} [edition]
 * @returns {T | null}
 */
export const useEdition = (load, edition = 0) =>
  useLoaded(async (/** @type {T | null} */ old) => (old && old.edition >= edition ? old : load()), edition).value;
