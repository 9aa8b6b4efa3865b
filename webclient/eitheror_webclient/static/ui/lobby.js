import { Logo } from "./icon.js";
import { LanguageSwitch } from "./language-switch.js";
import { useTitle } from "./use-title.js";
import { html } from "./view.js";

/** A page with one thing to say or ask. @param {{title: string, children?: Children}} props */
export function Lobby({ title, children }) {
  useTitle(title);
  return html`
    <main class="lobby">
      <${Logo} />
      <div class="card stack">
        <h1>${title}</h1>
        ${children}
      </div>
      <${LanguageSwitch} />
    </main>
  `;
}
