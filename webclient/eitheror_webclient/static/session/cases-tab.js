// Using the points: freezing the table, and scoring new cases with it.

import { PointsTable, tenths } from "../results/points.js";
import { PACE } from "../results/use-explanation.js";
import { ActionButton } from "../ui/action-button.js";
import { Button, IconButton } from "../ui/button.js";
import { CarefulButton } from "../ui/dialog.js";
import { Field, FileButton, NumberInput, Select, TextInput } from "../ui/fields.js";
import { csv, saveFile } from "../ui/files.js";
import { chance, count } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { replaced } from "../ui/lists.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { ACTIONS, Table } from "../ui/table.js";
import { usePages } from "../ui/use-pages.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";

/** @typedef {{name: string, values: (number | null)[]}} Case */

/** @param {Watched & import("./page.js").Unsaved<{cases?: Case[]}>} props */
export function CasesTab({ session, api, edits, setEdits }) {
  const cases = edits.cases ?? [];
  const setCases = (/** @type {Case[]} */ next) => setEdits(next.length ? { cases: next } : {});
  const { busy, error, run } = useAction();
  const table = session.frozen ? `frozen ${session.edition}` : session.result?.version;
  const ready = Boolean(session.frozen || session.result?.members_counted);
  const scored = useLoaded(
    async () => (cases.length ? /** @type {Api.Scores} */ (await api("POST", "/scores", { cases })) : null),
    useMemo(() => ({}), [edits.cases, table]),
  );

  /** @param {File} file */
  async function upload(file) {
    const path = `/scores/upload?${new URLSearchParams({ filename: file.name })}`;
    const read = /** @type {Api.Scores} */ (
      await api("POST", path, new Blob([file], { type: "application/octet-stream" }))
    );
    setCases([...cases, ...read.cases.map(({ name, values }) => ({ name, values }))]);
  }

  if (!ready) return html`<${Notice}>Cases can be scored once someone has answered.<//>`;
  return html`
    <${Freezing} session=${session} api=${api} table=${table} />
    <section class="card stack">
      <${Heading}
        title="Score a case"
        sentence="Type it, or upload a table with a row for each case and the criteria’s names as headings. An amount beyond its range scores as the nearer end.">
        <${FileButton}
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          onFile=${(/** @type {File} */ file) => run(() => upload(file))}>
          <${Icon} name="upload" /> Upload cases
        <//>
      <//>
      <${CaseForm}
        key=${cases.length}
        criteria=${session.criteria}
        unnamed="Case ${cases.length + 1}"
        onCase=${(/** @type {Case} */ next) => setCases([...cases, next])} />
      ${busy && html`<${Waiting}>Reading the file…<//>`}
      <${Failure} error=${error ?? scored.error} />
    </section>
    ${
      cases.length > 0 &&
      html`<${Scored}
        session=${session}
        scores=${scored.value?.cases.length === cases.length ? scored.value : null}
        onRemove=${(/** @type {number} */ index) => setCases(cases.filter((_, other) => other !== index))}
        onClear=${() => setCases([])} />`
    }
  `;
}

/** @param {Watched & {table: unknown}} props `table` changes with the points in use. */
function Freezing({ session, api, table }) {
  const { value: points, error } = useLoaded(() => api("GET", "/points"), table, session.frozen ? 0 : PACE);

  const [title, sentence] = session.frozen
    ? ["The points are frozen", "Later answers do not change them, so every case is scored alike."]
    : ["The points still follow the answers", "Freeze them before you score real cases, so that all are scored alike."];
  return html`
    <section class="card stack">
      <${Heading} title=${title} sentence=${sentence}>
        ${
          session.finalised ||
          (session.frozen
            ? html`<${CarefulButton}
                question="Unfreeze the points?"
                confirm="Unfreeze"
                action=${() => api("DELETE", "/points")}
                consequence="The frozen table is lost, and a case may then get another score than before.">
                Unfreeze
              <//>`
            : html`<${ActionButton} look="primary" action=${() => api("PUT", "/points")}>Freeze the points<//>`)
        }
      <//>
      <${Failure} error=${error} />
      ${
        points &&
        html`<details>
          <summary>Show the points in use</summary>
          <div class="stack"><${PointsTable} points=${points} criteria=${session.criteria} /></div>
        </details>`
      }
    </section>
  `;
}

/** @param {{criteria: Api.Criterion[], unnamed: string, onCase: (typed: Case) => void}} props */
function CaseForm({ criteria, unnamed, onCase }) {
  const [name, setName] = useState("");
  const [values, setValues] = useState(/** @type {Case["values"]} */ (criteria.map(() => null)));
  const { submit } = useAction();
  return html`
    <form class="row case" onSubmit=${submit(() => onCase({ name: name.trim() || unnamed, values }))}>
      <${Field} label="Name of the case">
        <${TextInput} maxlength="200" placeholder=${unnamed} value=${name} onChange=${setName} />
      <//>
      ${criteria.map(({ name, unit, levels }, column) => {
        const bound = {
          required: true,
          value: values[column],
          onChange: (/** @type {number | null} */ next) => setValues(replaced(values, column, next)),
        };
        return html`
          <${Field} label=${unit && !levels.length ? `${name} (${unit})` : name}>
            ${
              levels.length
                ? html`<${Select} options=${levels.map((level, index) => [index, level])} ...${bound} />`
                : html`<${NumberInput} ...${bound} />`
            }
          <//>
        `;
      })}
      <button class="button primary">Score the case</button>
    </form>
  `;
}

/**
 * The cases' own values stand under the criteria's names, so that the file can be uploaded again.
 * @param {Api.Scores} scores @param {Api.Criterion[]} criteria
 */
function sheet({ cases }, criteria) {
  const figures = ["Rank", "Score", "Likely from", "Likely to", "Chance of outranking the next"];
  const rounded = (/** @type {number | null} */ figure) => (figure === null ? "" : Number(figure.toFixed(3)));
  return [
    ["Case", ...criteria.map(({ name }) => name), ...figures],
    ...cases.map(({ name, values, rank, score, low, high, chance_above_next }) => [
      name,
      ...values.map((value, column) => (value === null ? "" : (criteria[column].levels[value] ?? value))),
      ...[rank, score, low, high, chance_above_next].map(rounded),
    ]),
  ];
}

/** @param {{session: Api.Session, scores: Api.Scores | null, onRemove: (index: number) => void, onClear: () => void}} props */
function Scored({ session, scores, onRemove, onClear }) {
  const { shown, controls } = usePages(scores?.cases ?? [], ({ name }) => name, "cases");
  const headings = ["Rank", "Case", "Score", "Likely range", "Chance of outranking the next", ACTIONS];
  /** @param {Api.Scores["cases"][number]} scored */
  const cells = ({ rank, name, score, low, high, chance_above_next: above }) => [
    String(rank),
    name,
    tenths(score),
    `${tenths(low)} to ${tenths(high)}`,
    above === null ? "–" : chance(above),
  ];
  return html`
    <section class="card stack">
      <${Heading}
        title=${scores ? count(scores.cases.length, "case") : "Cases"}
        sentence="Cases are not kept on the server. Download the scores before you leave.">
        ${
          scores &&
          html`<${Button}
            look="small"
            icon="download"
            onClick=${() => saveFile(csv(sheet(scores, session.criteria)), session.title, "scores.csv")}>
            Download the scores
          <//>`
        }
        <${Button} look="small" onClick=${onClear}>Clear the cases<//>
      <//>
      ${controls}
      <${Table} label="Scores" look="scores" headings=${headings}>
        ${shown.map(
          (scored) => html`
            <tr>
              ${cells(scored).map((text) => html`<td>${text}</td>`)}
              <td class="figure">
                <${IconButton} icon="close" label="Remove ${scored.name}" onClick=${() => onRemove(scored.index)} />
              </td>
            </tr>
          `,
        )}
      <//>
    </section>
  `;
}
