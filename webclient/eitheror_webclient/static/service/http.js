// Calls to the HTTP API.
import { language, t } from "../ui/language.js";

/** The folder that the pages are served from, so that a proxy may mount the service under a path. */
export const ROOT = new URL("../../", import.meta.url);

export class ServiceError extends Error {
  /** @param {Omit<Api.Notice, "reason"> & {reason?: string | null}} notice */
  constructor({ code, message, reason }) {
    // What a validator says of a malformed request is for programmers.
    super(code === "invalid_request" ? t("request-malformed") : message);
    this.code = code;
    this.reason = reason;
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

/** Safari 15 lacks `AbortSignal.timeout`. @param {number} seconds */
function abortAfter(seconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), seconds * 1000);
  return controller.signal;
}

/** @param {string} method @param {string} path @param {Options} options */
async function send(method, path, { token, body, key, seconds = 120 }) {
  const headers = new Headers({ "Accept-Language": language });
  // No real token goes beyond ASCII, but a mistyped one may, and a header cannot carry that.
  if (token) headers.set("Authorization", `Bearer ${token.replace(/[^ -~]/g, "?")}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", body instanceof Blob ? body.type : "application/json");
  const response = await fetch(new URL(`api/v1${path}`, ROOT), {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: abortAfter(seconds),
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
  throw new ServiceError({ code: "unreachable", message: t("server-unreachable") });
}

/** @param {string} method @param {string} path @param {Options} options @returns {Promise<any>} */
export function call(method, path, options) {
  return send(method, path, options)
    .then((response) => (response.status === 204 ? null : response.json()))
    .catch(explain);
}

/**
 * Makes a call that is safe to repeat, until the server has dealt with it or it is no longer wanted.
 * @param {string} method @param {string} path @param {Options} options @param {() => boolean} wanted
 */
export async function insist(method, path, options, wanted = () => true) {
  while (wanted()) {
    try {
      return await call(method, path, { seconds: 10, ...options });
    } catch (error) {
      if (!isPassing(error)) throw error;
      await sleep(500 + Math.random() * 1000);
    }
  }
}

/** @param {string} path @param {string} token */
export function fetchFile(path, token) {
  return send("GET", path, { token })
    .then((response) => response.blob())
    .catch(explain);
}
