// The participants, and what to call them.
import { useLoaded } from "../ui/use-request.js";

/** @param {Api.Participant} participant */
export const nameOf = ({ name, participant_id }) => name || `Participant ${participant_id.slice(-5)}`;

/** @param {SessionCall} api @param {unknown} trigger */
export function useRoster(api, trigger) {
  return useLoaded(
    async () => /** @type {Api.Participant[]} */ ((await api("GET", "/participants")).participants),
    trigger,
    1000,
  );
}
