// A session's settings, before it opens and after.
import { RULES } from "../results/rules.js";
import { Check, Field, NumberInput, Select, Tiles } from "../ui/fields.js";
import { html } from "../ui/view.js";

const AUTO = ["auto", "Automatic (recommended)"];
const CRITERIA_MODELS = [
  AUTO,
  ["sum", "Weighted sum"],
  ["curves", "Sum with diminishing or growing returns"],
  ["choquet", "Pairs of criteria interact (Choquet)"],
  ["choquet3", "Up to three criteria interact (3-additive Choquet)"],
];
const OUTCOME_MODELS = [
  AUTO,
  ["sum", "Weighted sum"],
  ["owa", "Worse outcomes count more (OWA)"],
  ["wowa", "The same, with the columns’ weights (WOWA)"],
];

/**
 * @param {{kind: Api.Kind, settings: Api.Settings, opened?: boolean, onChange: (change: Partial<Api.Settings>) =>
 *   void}} props
 */
export function SettingsForm({ kind, settings, opened = false, onChange }) {
  /** @param {keyof Api.Settings} name */
  const choice = (name) => ({
    value: settings[name],
    onChange: (/** @type {unknown} */ value) => value !== null && onChange({ [name]: value }),
  });
  /** @param {"anonymous" | "hide_names" | "personal_links_only" | "what_if"} name */
  const flag = (name) => ({ checked: settings[name], onChange: choice(name).onChange });
  const fixed = opened ? " Fixed since the session opened." : "";
  return html`
    <section class="card stack">
      <h2>When people disagree</h2>
      <${Tiles} legend="Group rule" options=${RULES} ...${choice("rule")} />
      ${
        settings.anonymous ||
        html`
          <small>
            To give someone more or less say, set their weight under
            Participants${opened ? "" : " once the session is open"}.
          </small>
        `
      }
    </section>
    <section class="card stack">
      <h2>Privacy</h2>
      <${Check}
        label="Anonymous participants"
        hint="No names, times or order of joining are kept.${fixed}"
        disabled=${opened || settings.personal_links_only}
        ...${flag("anonymous")} />
      <${Check}
        label="Hide the alternatives’ names"
        hint="Others see “Option 1”, “Option 2”… Good for hiring.${fixed}"
        disabled=${opened}
        ...${flag("hide_names")} />
      <${Check}
        label="Personal links only"
        hint="You send each person their own link, and there is no code to join by."
        disabled=${settings.anonymous}
        ...${flag("personal_links_only")} />
    </section>
    <section class="card stack">
      <h2>Questions</h2>
      <div class="fields">
        <${Field}
          label="Most questions for each person"
          hint="People finish sooner once their answers can hardly change the result.">
          <${NumberInput} min="1" max="1000" step="1" ...${choice("max_questions")} />
        <//>
      </div>
      <details>
        <summary>Advanced options</summary>
        <div class="stack">
          <div class="fields">
            <${Field} label="Fewest questions for each person">
              <${NumberInput} min="0" max="1000" step="1" ...${choice("min_questions")} />
            <//>
            <${Field} label="Settled at an expected shortfall of" hint="Points out of 100. Less means more questions.">
              <${NumberInput}
                min="0"
                max="100"
                value=${Number((settings.tolerance * 100).toPrecision(10))}
                onChange=${(/** @type {number | null} */ points) =>
                  points !== null && onChange({ tolerance: points / 100 })} />
            <//>
            <${Field} label="Model of preferences">
              <${Select} options=${kind === "criteria" ? CRITERIA_MODELS : OUTCOME_MODELS} ...${choice("model")} />
            <//>
          </div>
          <${Check}
            label="Allow “what if” questions"
            hint="Made-up options that differ in few ways are easier to compare, and fewer are needed."
            ...${flag("what_if")} />
          <${Check}
            label="Find each person’s own best choice"
            hint="Everyone answers until their own result is settled, and not just the group’s."
            checked=${settings.goal === "each"}
            onChange=${(/** @type {boolean} */ each) => onChange({ goal: each ? "each" : "group" })} />
        </div>
      </details>
    </section>
  `;
}

/** @param {{most: number, hint: string, value: number | null, onChange: (value: number | null) => void}} props */
export function ShortlistField({ most, hint, ...input }) {
  return html`<${Field} label="Places on the shortlist" hint=${hint}
    ><${NumberInput} min="1" max=${most} step="1" ...${input}
  /><//>`;
}

/**
 * A cap below the fewest questions lowers that too, since it is out of sight.
 * @param {Api.Settings} settings
 */
export const consistent = (settings) => ({
  ...settings,
  min_questions: Math.min(settings.min_questions, settings.max_questions),
});
