// The page's language and its messages. The server chooses the one, and puts the other into the page.
import { recall, remember } from "../service/storage.js";
import { FluentBundle, FluentResource } from "../vendor/fluent.js";

/** @type {{languages: string[], messages: string}} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

export const { languages } = catalogue;
export const language = document.documentElement.lang;
/** The language with the reader's region, which decides how numbers and dates are written. */
export const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`) && isTag(tag)) ?? language;

// The marks that isolate right-to-left names would end up in whatever is copied from the page.
const bundle = new FluentBundle(locale, { useIsolating: false });
bundle.addResource(new FluentResource(catalogue.messages));

/** Some systems report such as "en-US@posix", which `Intl` refuses. @param {string} tag */
function isTag(tag) {
  return /^[a-z]+-(\d{3}|[A-Za-z]{2})$/.test(tag);
}

/**
 * A message of the catalogue. It throws where the message or one of its variables is missing.
 * @param {string} id @param {Record<string, string | number | Date>} [variables]
 */
export function t(id, variables) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}`);
  return bundle.formatPattern(pattern, variables);
}

/**
 * A message in which some variables are markup, so that a sentence stays whole around a bold part or a link.
 * @param {string} id @param {Record<string, Children>} markup @param {Parameters<typeof t>[1]} [variables]
 */
export function rich(id, markup, variables) {
  const marks = Object.fromEntries(Object.keys(markup).map((name) => [name, `\0${name}\0`]));
  const parts = t(id, { ...variables, ...marks }).split("\0");
  return parts.map((part, position) => (position % 2 ? markup[part] : part));
}

/** Loads the page anew, so that the sentences that the server made change too. @param {string} next */
export function switchTo(next) {
  remember("language", next);
  const address = new URL(location.href);
  address.searchParams.set("lang", next);
  location.replace(address);
}

const chosen = recall("language");
if (chosen && chosen !== language && languages.includes(chosen) && !location.search.includes("lang=")) switchTo(chosen);
