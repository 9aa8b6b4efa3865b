// Rating the alternatives, one at a time: before the questions, or later to change one's mind.

import { cellText, lineName, rowName } from "../question/comparison.js";
import { Details } from "../question/details.js";
import { Button } from "../ui/button.js";
import { Field, Select } from "../ui/fields.js";
import { t } from "../ui/language.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { useArrival } from "../ui/use-arrival.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { useRatings } from "./use-ratings.js";

/** @typedef {import("./attendance.js").Props & {onDone: () => void}} Props */

/** @param {Props} props */
export function Ratings(props) {
  const ratings = useRatings(props.token, props.state.edition);
  if (!ratings.alternatives) return html`<${Pending} error=${ratings.error} />`;
  return html`<${Sheets} ...${props} ratings=${ratings} sides=${ratings.alternatives} />`;
}

/** @param {Props & {ratings: ReturnType<typeof useRatings>, sides: Api.Side[]}} props */
function Sheets({ state, briefing, ratings, sides, onDone }) {
  const columns = briefing.criteria.map((criterion, column) => ({ criterion, column }));
  const rated = columns.filter(({ criterion }) => criterion.rated);
  const gaps = sides.map((side) => rated.filter(({ column }) => ratings.levelOf(side, column) === undefined).length);
  // Held by row, so that another's withdrawal does not change whom one is rating.
  const [row, setRow] = useState(() => sides[Math.max(0, gaps.findIndex(Boolean))].index);
  const position = Math.max(
    0,
    sides.findIndex(({ index }) => index === row),
  );
  const side = sides[position];
  const { busy, error, run } = useAction();

  const first = state.status === "rating";
  const last = position === sides.length - 1;
  const missing = gaps.reduce((sum, count) => sum + count);
  /** @param {number} step @param {string} label */
  const move = (step, label, look = "") =>
    html`<${Button} look=${look} onClick=${() => setRow(sides[position + step].index)}>${label}<//>`;
  return html`
    <div class="rating stack">
      <div>
        <p class="muted">${t(first ? "ratings-how" : "ratings-how-later")}</p>
        <progress
          value=${gaps.filter((count) => !count).length}
          max=${sides.length}
          aria-label=${t("progress-label")} />
      </div>
      <section class="card stack">
        <small>${t("ratings-position", { number: position + 1, count: sides.length })}</small>
        <h2 ...${useArrival(side.index)}>${rowName(side, briefing)}</h2>
        <div>
          <${Details} side=${side} />
          ${columns.map(
            ({ criterion, column }) =>
              criterion.rated ||
              html`<span class="detail">
                <small>${lineName(criterion)}</small> ${cellText(side, column, criterion)}
              </span>`,
          )}
        </div>
        ${rated.map(
          ({ criterion, column }) => html`
            <${Scale}
              key="${side.index} ${column}"
              name="rating-${column}"
              criterion=${criterion}
              level=${ratings.levelOf(side, column)}
              onRate=${(/** @type {number | null} */ level) => ratings.rate({ row: side.index ?? 0, column, level })} />
          `,
        )}
      </section>
      <${Failure} error=${error ?? ratings.error} />
      ${last && missing > 0 && html`<${Notice}>${t("ratings-missing", { count: missing })}<//>`}
      <div class="row spread">
        ${position > 0 && move(-1, t("ratings-previous"))}
        <small role="status">
          ${ratings.saving ? t("ratings-saving") : gaps[position] < rated.length && t("ratings-saved")}
        </small>
        ${last || move(1, t("ratings-next"), "primary")}
      </div>
      ${
        (last || !first || !missing) &&
        html`
          <${Button}
            look="large ${last ? "primary" : ""}"
            aria-disabled=${busy}
            onClick=${() => run(() => ratings.finish().then(onDone))}>
            ${t(first ? "ratings-start" : "ratings-done")}
          <//>
        `
      }
      <${Field} label=${t("ratings-jump")}>
        <${Select}
          value=${side.index}
          options=${sides.map((other, place) => [other.index, `${rowName(other, briefing)}${gaps[place] ? "" : " ✓"}`])}
          onChange=${setRow} />
      <//>
    </div>
  `;
}

/** @param {{name: string, criterion: Api.Criterion, level?: number | null, onRate: (level: number | null) => void}} props */
function Scale({ name, criterion, level, onRate }) {
  const options = [...criterion.levels.entries(), /** @type {const} */ ([null, t("ratings-unknown")])];
  return html`
    <fieldset class="row">
      <legend>
        ${criterion.group && html`<small>${criterion.group}</small>`} ${criterion.name}
        ${criterion.description && html`<small>${criterion.description}</small>`}
      </legend>
      ${options.map(
        ([option, label]) => html`
          <label class="level ${option === level ? "picked" : ""}">
            <input type="radio" name=${name} checked=${option === level} onChange=${() => onRate(option)} />
            ${label}
          </label>
        `,
      )}
    </fieldset>
  `;
}
