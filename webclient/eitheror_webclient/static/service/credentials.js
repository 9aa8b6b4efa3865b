// The admin key and facilitators' tokens. They leave the address at once, since this page is often on a shared screen.
import { sessionAddress } from "../ui/route.js";
import { recall, remember } from "./storage.js";
import { readToken } from "./token.js";

/**
 * Holds them until the page is left, where the browser refuses storage.
 * @type {Map<string, string | null>}
 */
const held = new Map();

/** @param {string} name */
const get = (name) => recall(name) ?? held.get(name) ?? null;

/** @param {string} name @param {string | null} secret */
function set(name, secret) {
  if (!remember(name, secret)) held.set(name, secret);
}

export const adminKey = () => get("admin");

/** @param {string | null} key */
export const setAdminKey = (key) => set("admin", key);

const tokens = () => new URLSearchParams(get("facilitator") ?? "");

/** @param {string} id */
export const sessionToken = (id) => tokens().get(id);

/** @param {string} id @param {string | null} token */
export function setSessionToken(id, token) {
  const all = tokens();
  if (token) all.set(id, token);
  else all.delete(id);
  set("facilitator", String(all));
}

export function signOut() {
  set("admin", null);
  set("facilitator", null);
}

/**
 * Takes any secret out of the route, and leaves the address of what it opens.
 * @param {URLSearchParams} route
 */
export function pocketSecrets(route) {
  const [key, token] = [route.get("key"), route.get("token")];
  if (key) setAdminKey(key);
  if (token) setSessionToken(readToken(token).id, token);
  if (key || token) history.replaceState(null, "", token ? sessionAddress(readToken(token).id) : location.pathname);
}
