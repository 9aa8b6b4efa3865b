// Form controls that hand over plain values.
import { html, useId, useLayoutEffect, useRef } from "./view.js";

/** @param {{label: string, hint?: string, children: Children}} props */
export function Field({ label, hint, children }) {
  return html`
    <div class="field">
      <label class="field">${label}${children}</label>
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
 * @param {{value: T, options: [T, string][], placeholder?: string, onChange: (value: T) => void}} props
 */
export function Select({ value, options, placeholder = "Choose…", onChange, ...rest }) {
  const position = options.findIndex(([option]) => option === value);
  return html`
    <select
      value=${position < 0 ? "" : position}
      ...${rest}
      onChange=${(/** @type {FieldEvent} */ e) => onChange(options[Number(e.currentTarget.value)][0])}>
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
