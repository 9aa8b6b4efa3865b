import { ROOT } from "../service/http.js";

/**
 * A link for someone else. It starts like the link to join, which has the server's public address.
 * @param {Api.Session} session @param {"" | "join" | "watch"} page @param {string} token
 */
export function linkTo(session, page, token) {
  return new URL(`./${page}#token=${token}`, session.join_url ?? ROOT).href;
}
