// A session's settings, before it opens and after.

import { RULES } from "../results/rules.js";
import { Check, Field, Select, Tiles } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { CountField } from "./count-field.js";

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
 * @param {{kind: Api.Kind, criteria?: {weight: number | null}[], settings: Api.Settings, opened?: boolean,
 *   onChange: (change: Partial<Api.Settings>) => void}} props
 */
export function SettingsForm({ kind, criteria, settings, opened = false, onChange }) {
  /** @param {keyof Api.Settings} name */
  const choice = (name) => ({
    value: settings[name],
    onChange: (/** @type {unknown} */ value) => onChange({ [name]: value }),
  });
  /** @param {"anonymous" | "hide_names" | "personal_links_only" | "what_if" | "table_only" | "fixed_weights"} name */
  const flag = (name) => ({ checked: settings[name], onChange: choice(name).onChange });
  const fixed = opened ? " Fixed since the session opened." : "";
  const choosing = settings.goal !== "weights";
  const table = choosing && criteria?.length !== 0;
  const weighted = kind === "criteria" && table && criteria?.every(({ weight }) => weight !== null);
  return html`
    ${
      choosing &&
      html`
        <${Panel} title="When people disagree">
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
        <//>
      `
    }
    <${Panel} title="Privacy">
      <${Check}
        label="Anonymous participants"
        hint="No names, times or order of joining are kept.${fixed}"
        disabled=${opened}
        ...${flag("anonymous")} />
      ${
        table &&
        html`
          <${Check}
            label="Hide the alternatives’ names"
            hint="Others see “Option 1”, “Option 2”… and nothing that is only shown, such as pictures.${fixed}"
            disabled=${opened}
            ...${flag("hide_names")} />
        `
      }
      <${Check}
        label=${settings.anonymous ? "Tickets only" : "Personal links only"}
        hint=${
          settings.anonymous
            ? "You hand out one-time tickets, which are not tied to the answers. There is no code to join by."
            : "You send each person their own link, and there is no code to join by."
        }
        ...${flag("personal_links_only")} />
    <//>
    <${Panel} title="Questions">
      <div class="fields">
        <${CountField}
          label="Most questions for each person"
          hint="People finish sooner once their answers can hardly change the result."
          required
          min="1"
          max="1000"
          ...${choice("max_questions")} />
        <${CountField}
          label="People expected"
          hint="Nothing is called settled until so many have answered."
          placeholder="Any number"
          min="1"
          max="10000"
          ...${choice("expected")} />
      </div>
      <details>
        <summary>Advanced options</summary>
        <div class="stack">
          <div class="fields">
            <${CountField}
              label="Fewest questions for each person"
              required
              min="0"
              max="1000"
              ...${choice("min_questions")} />
            <${CountField}
              label=${choosing ? "Settled at an expected shortfall of" : "Settled when the points are within"}
              hint="Points out of 100. Less means more questions."
              required
              min="0"
              max="100"
              step="any"
              value=${Number((settings.tolerance * 100).toPrecision(10))}
              onChange=${(/** @type {number} */ points) => onChange({ tolerance: points / 100 })} />
            ${
              table &&
              html`
                <${Field} label="Model of preferences">
                  <${Select} options=${kind === "criteria" ? CRITERIA_MODELS : OUTCOME_MODELS} ...${choice("model")} />
                <//>
              `
            }
          </div>
          ${
            table &&
            html`
              <${Check}
                label="Only the table counts"
                hint="As in a tender. Otherwise a liking for an option that no column explains can count too."
                checked=${settings.table_only || settings.hide_names}
                disabled=${settings.hide_names}
                onChange=${choice("table_only").onChange} />
              <${Check}
                label="Allow “what if” questions"
                hint="Made-up options that differ in few ways are easier to compare, and fewer are needed."
                ...${flag("what_if")} />
            `
          }
          ${
            opened &&
            weighted &&
            html`
              <${Check}
                label="The published weights are fixed"
                hint="Otherwise people start from them, and their answers can move them."
                ...${flag("fixed_weights")} />
            `
          }
          ${
            choosing &&
            html`
              <${Check}
                label="Find each person’s own best choice"
                hint="Everyone answers until their own result is settled, and not just the group’s."
                checked=${settings.goal === "each"}
                onChange=${(/** @type {boolean} */ each) => onChange({ goal: each ? "each" : "group" })} />
            `
          }
        </div>
      </details>
    <//>
  `;
}

/** @param {{most: number, hint?: string, value: number | null, onChange: (value: number | null) => void}} props */
export function ShortlistField({ most, ...rest }) {
  return html`<${CountField} label="Places on the shortlist" min="1" max=${most} ...${rest} />`;
}
