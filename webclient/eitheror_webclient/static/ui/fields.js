// Form controls that hand over plain values.
import { t } from "./language.js";
import { html, useId, useLayoutEffect, useRef, useState } from "./view.js";

/**
 * What is wrong with an input by its own `required`, `min`, `max` and `step`, in the page's language.
 * @param {HTMLInputElement} input
 */
function faultOf({ validity, min, max, step }) {
  if (validity.badInput) return t("field-not-a-number");
  if (validity.valueMissing) return t("field-missing");
  if (validity.rangeUnderflow) return t("field-at-least", { least: Number(min) });
  if (validity.rangeOverflow) return t("field-at-most", { most: Number(max) });
  if (validity.stepMismatch) return t("field-step", { step: Number(step || 1) });
  return "";
}

/**
 * A labelled input, which says what is wrong with it as it is typed. `error` is for a fault that only the caller knows.
 * @param {{label: string, hint?: string, error?: string, children: Children}} props
 */
export function Field({ label, hint, error, children }) {
  const [fault, setFault] = useState("");
  /** @param {Event} event */
  function check(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    setFault(faultOf(input));
    if (event.type !== "invalid" || !faultOf(input)) return;
    // The browser's own bubble would be in the browser's language.
    event.preventDefault();
    if (input.form?.querySelector(":is(input, select, textarea):invalid") === input) input.focus();
  }
  return html`
    <div class="field" onInput=${check} onInvalidCapture=${check}>
      <label class="field">${label}${children}</label>
      ${(error || fault) && html`<small class="fault" role="alert">${error || fault}</small>`}
      ${hint && html`<small>${hint}</small>`}
    </div>
  `;
}

/** @param {(value: string) => void} onChange */
const handingOver = (onChange) => (/** @type {FieldEvent} */ event) => onChange(event.currentTarget.value);

/** @param {{value: string, onChange: (value: string) => void}} props Others go to the input. */
export function TextInput({ onChange, ...rest }) {
  return html`<input onInput=${handingOver(onChange)} ...${rest} />`;
}

/** @param {Parameters<typeof TextInput>[0]} props */
export function TextArea({ onChange, ...rest }) {
  return html`<textarea onInput=${handingOver(onChange)} ...${rest} />`;
}

/**
 * An empty input is null.
 * @param {{value: number | null, onChange: (value: number | null) => void}} props
 */
export function NumberInput({ value, onChange, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Writing the value back while it is typed would turn "1.0" into "1".
  function show() {
    if (input.current && input.current !== document.activeElement) input.current.value = String(value ?? "");
  }
  useLayoutEffect(show, [value]);
  /** @param {FieldEvent} event */
  const typed = ({ currentTarget: { valueAsNumber } }) =>
    onChange(Number.isFinite(valueAsNumber) ? valueAsNumber : null);
  return html`<input type="number" step="any" ref=${input} onInput=${typed} onBlur=${show} ...${rest} />`;
}

/**
 * @template T
 * @param {{value: T, options: (T & string | [T, string])[], placeholder?: string, onChange: (value: T) => void}} props A text alone is its own label.
 */
export function Select({ value, options: given, placeholder = t("select-placeholder"), onChange, ...rest }) {
  const options = given.map((option) => (typeof option === "string" ? [option, option] : option));
  const position = options.findIndex(([option]) => option === value);
  return html`
    <select
      value=${position < 0 ? "" : position}
      ...${rest}
      onChange=${(/** @type {FieldEvent} */ e) => onChange(/** @type {T} */ (options[Number(e.currentTarget.value)][0]))}>
      ${position < 0 && html`<option key="none" value="" disabled>${placeholder}</option>`}
      ${options.map(([, label], index) => html`<option key=${index} value=${index}>${label}</option>`)}
    </select>
  `;
}

/** @param {{label: Children, hint?: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export function Check({ label, hint, checked, onChange, ...rest }) {
  return html`
    <label class="check">
      <input
        type="checkbox"
        checked=${checked}
        ...${rest}
        onChange=${(/** @type {FieldEvent} */ e) => onChange(e.currentTarget.checked)} />
      <span> ${label}${hint && html`<small>${hint}</small>`} </span>
    </label>
  `;
}

/**
 * One of a few, as tiles that each have room for a sentence.
 * @template T
 * @param {{legend: string, value: T, options: [T, string, string?][], compact?: boolean,
 *   onChange: (value: T) => void}} props
 */
export function Tiles({ legend, value, options, compact = false, onChange }) {
  const name = useId();
  return html`
    <fieldset class="tiles ${compact ? "compact" : ""}">
      <legend class="unseen">${legend}</legend>
      ${options.map(
        ([option, label, hint]) => html`
          <label class="check tile ${option === value ? "picked" : ""}">
            <input type="radio" name=${name} checked=${option === value} onChange=${() => onChange(option)} />
            <span> ${label}${hint && html`<small>${hint}</small>`} </span>
          </label>
        `,
      )}
    </fieldset>
  `;
}

/** @param {{accept: string, primary?: boolean, onFile: (file: File) => void, children: Children}} props */
export function FileButton({ accept, primary = false, onFile, children }) {
  /** @param {FieldEvent} event */
  function picked({ currentTarget: input }) {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  }
  return html`
    <label class="button file ${primary ? "primary" : ""}">
      ${children}
      <input class="unseen" type="file" accept=${accept} onChange=${picked} />
    </label>
  `;
}
