import { useLoaded } from "../ui/use-request.js";

/** An explanation is costly, so it follows a busy session at this distance, in milliseconds. */
export const PACE = 2000;

/** What is chosen, and what comes next. @param {Api.Verdict} verdict */
const outcomeOf = ({ selection, leaders }) => JSON.stringify([selection, leaders[selection.length]?.index]);

/**
 * The group's explanation. It trails the live verdict, so it is null from the moment that the outcome changes until
 * the new reasons have come.
 * @param {Api.Session} session
 * @param {SessionCall} api
 * @param {boolean} forAnyone Leaves out what only the facilitator may see.
 */
export function useExplanation({ result }, api, forAnyone = false) {
  /** The service explains its latest result, which the verdict may have yet to reach. @param {Api.Explanation | null} old @returns {Promise<Api.Explanation | null>} */
  const load = async (old) =>
    !result?.members_counted || (old && old.version >= result.version)
      ? old
      : api("GET", `/explanation?public=${forAnyone}`);
  const loaded = useLoaded(load, result?.version, result?.members_counted ? PACE : 0);
  const explained = loaded.value?.result;
  const holds =
    result && explained && (explained.version === result.version || outcomeOf(explained) === outcomeOf(result));
  return { ...loaded, value: holds ? loaded.value : null };
}
