// Calls to the HTTP API.

/** The folder that the pages are served from, so that a proxy may mount the service under a path. */
export const ROOT = new URL("../../", import.meta.url);

export class ServiceError extends Error {
  /** @param {Api.Notice} notice */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const hasCode = (error, ...codes) => error instanceof ServiceError && codes.includes(error.code);

/** Whether trying again may help. @param {unknown} error */
export const isPassing = (error) => hasCode(error, "unreachable", "unavailable", "rate_limited");

/** Whether a token is of no use any more. @param {unknown} error */
export const isRefusal = (error) => hasCode(error, "unauthorized", "forbidden", "not_found");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** `crypto.randomUUID` is missing on plain http, which a meeting on a LAN may use. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(5)).join("-");

/** @typedef {{token?: string, body?: object, key?: string, seconds?: number}} Options */

/** @param {string} method @param {string} path @param {Options} options */
async function send(method, path, { token, body, key, seconds = 120 }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${encodeURI(token)}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", body instanceof Blob ? body.type : "application/json");
  const response = await fetch(new URL(`api/v1${path}`, ROOT), {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(seconds * 1000),
  });
  if (!response.ok) throw new ServiceError((await response.json()).error);
  return response;
}

/**
 * A lost network, a timeout and a proxy's own error page all come to the same.
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  if (error instanceof ServiceError) throw error;
  throw new ServiceError({ code: "unreachable", message: "The server cannot be reached. Check your connection." });
}

/** @param {string} method @param {string} path @param {Options} options @returns {Promise<any>} */
export function call(method, path, options) {
  return send(method, path, options)
    .then((response) => (response.status === 204 ? null : response.json()))
    .catch(explain);
}

/** @param {string} path @param {string} token */
export function fetchFile(path, token) {
  return send("GET", path, { token })
    .then((response) => response.blob())
    .catch(explain);
}
