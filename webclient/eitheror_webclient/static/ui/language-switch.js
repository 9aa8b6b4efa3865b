import { language, languages, switchTo, t } from "./language.js";
import { html } from "./view.js";

/** A language's name for itself. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

export function LanguageSwitch() {
  return html`
    <select
      class="language"
      aria-label=${t("language")}
      value=${language}
      onChange=${(/** @type {FieldEvent} */ event) => switchTo(event.currentTarget.value)}>
      ${languages.map((code) => html`<option value=${code} lang=${code}>${ownName(code)}</option>`)}
    </select>
  `;
}
