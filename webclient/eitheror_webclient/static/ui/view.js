// The view library, as every page uses it.
import htm from "../vendor/htm.js";
import { render as draw, h } from "../vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact-hooks.js";

/** Preact would otherwise reuse what the page holds for browsers that cannot run it. @param {Children} view @param {Element} root */
export function render(view, root) {
  root.replaceChildren();
  draw(view, root);
}

const build = htm.bind(h);
const unwrapped = new WeakMap();

/**
 * A template. htm drops a line break beside a tag or a value, which would join two words wherever the formatter wraps
 * a sentence. Here it is a space, as in HTML.
 * @param {TemplateStringsArray} strings @param {unknown[]} values
 */
export function html(strings, ...values) {
  if (!unwrapped.has(strings)) {
    const parts = strings.map((part) => part.replace(/\s+/g, " "));
    parts[0] = parts[0].trimStart();
    parts[parts.length - 1] = parts[parts.length - 1].trimEnd();
    unwrapped.set(strings, parts);
  }
  return build(unwrapped.get(strings), ...values);
}
