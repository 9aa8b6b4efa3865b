// Editing the table of a running session. The answers stay, and the result is worked out again.

import { BudgetForm } from "../editors/budget-form.js";
import { DIFFER, directionsOf } from "../editors/directions.js";
import { MustHaves } from "../editors/must-haves.js";
import { asText, isTyped, patchOf, readTyped, same, typedIn, valueAt } from "../editors/problem-edits.js";
import { Alternatives } from "../editors/table-rows.js";
import { hasCode } from "../service/http.js";
import { Field, Select, TextInput } from "../ui/fields.js";
import { list } from "../ui/format.js";
import { Notice, Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { SaveBar } from "./save-bar.js";

/** @typedef {import("../editors/problem-edits.js").Edits} Edits */
/** @typedef {import("../editors/table-rows.js").Editing} Editing */

const TRIES = 3; // another's save can fall between reading the table and saving it

/** @param {Watched & import("./page.js").Unsaved<Edits> & {token: string}} props */
export function TableTab({ session, api, token, edits, setEdits }) {
  const stored = useLoaded(() => /** @type {Promise<Api.ProblemSpec>} */ (api("GET", "/problem")), session.edition);
  const typed = typedIn(edits);
  const read = useLoaded(() => readTyped(typed, token), JSON.stringify(typed)).value ?? (() => ({}));
  const problem = stored.value;

  if (!problem) return html`<${Pending} error=${stored.error} onRetry=${stored.reload} />`;

  const { changes = {}, added = [] } = edits;
  /** Edits that come to nothing are dropped, so that the tab does not count as unsaved. @param {Edits} change */
  function keep(change) {
    const parts = Object.entries({ changes, added, ...change });
    setEdits(Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length > 0)));
  }
  /** @type {Editing["edit"]} */
  function edit(path, label, value) {
    const { [path]: { old } = { old: valueAt(problem, path) }, ...others } = changes;
    keep({ changes: same(value, valueAt(problem, path)) ? others : { ...others, [path]: { label, old, value } } });
  }

  async function save() {
    const readings = await readTyped(typed, token);
    for (let left = TRIES; left > 0; left -= 1) {
      const now = await api("GET", "/problem");
      const { patch, clashes } = patchOf(edits, now, readings);
      if (clashes.length) return refuse(clashes, now);
      try {
        await api("PATCH", "/problem", { patch });
        break;
      } catch (error) {
        if (left === 1 || !hasCode(error, "conflict")) throw error;
      }
    }
    await stored.reload();
    setEdits({});
  }

  /** Once told, the facilitator may save over the other's change. @param {string[]} paths @param {Api.ProblemSpec} now */
  function refuse(paths, now) {
    const told = paths.map((path) => [path, { ...changes[path], old: valueAt(now, path) }]);
    keep({ changes: { ...changes, ...Object.fromEntries(told) } });
    const named = paths.map((path) => {
      const theirs = valueAt(now, path);
      const level = now.criteria[Number(path.match(/values\/(\d+)$/)?.[1])]?.levels[theirs];
      return ["string", "number"].includes(typeof theirs)
        ? `${changes[path].label} (now ${level ?? theirs})`
        : changes[path].label;
    });
    throw new Error(
      `Nothing was saved, because someone else has changed this too: ${list(named)}. Save again to replace their change.`,
    );
  }

  /** @type {Editing} */
  const editing = {
    problem,
    read,
    edit,
    at: (path) => (path in changes ? changes[path].value : valueAt(problem, path)),
  };
  const rows = problem.alternatives.length > 0;
  return html`
    ${session.finalised && html`<${Notice}>This session is finalised, so nothing here can be changed.<//>`}
    ${
      rows &&
      html`
        <${Alternatives}
          ...${editing}
          token=${token}
          session=${session.id}
          locked=${session.finalised}
          added=${added}
          setAdded=${(/** @type {Edits["added"]} */ next) => keep({ added: next })} />
      `
    }
    <fieldset class="stack" disabled=${session.finalised}>
      ${problem.budget && html`<${Budget} ...${editing} budget=${problem.budget} />`}
      ${rows && problem.criteria.some(({ rated }) => !rated) && html`<${Limits} ...${editing} />`}
      ${problem.criteria.length > 0 && html`<${Columns} ...${editing} />`}
    </fieldset>
    <${SaveBar} unsaved=${Object.keys(edits).length > 0} onSave=${save} onDiscard=${() => setEdits({})} />
  `;
}

/** @param {Editing & {budget: Api.Budget}} props */
function Budget({ problem, budget, at, edit, read }) {
  const terms = Object.fromEntries(Object.keys(budget).map((name) => [name, at(`/budget/${name}`)]));
  const { limit } = terms;
  /** @param {import("../editors/budget-form.js").Terms} change */
  function onChange(change) {
    const [[name, value]] = Object.entries(change);
    if (name === "limit") edit("/budget/limit", "The budget", { text: value, unit: budget.unit });
    else edit(`/budget/${name}`, "The budget’s conditions", value);
  }
  return html`
    <${Panel} title="Budget">
      <${BudgetForm}
        unit=${budget.unit}
        rows=${new Map(problem.alternatives.map(({ name }, row) => [row, name]))}
        value=${{ ...terms, limit: isTyped(limit) ? limit.text : asText(limit) }}
        read=${isTyped(limit) ? read(limit) : {}}
        onChange=${onChange} />
    <//>
  `;
}

/** The must-haves, between the problem's numbers and the editor's words. @param {Editing} props */
function Limits({ problem: { criteria, alternatives }, at, edit, read }) {
  /** @type {{column: number, at_least: any, at_most: any, allowed: number[] | null}[]} */
  const musts = at("/must_haves");
  const text = (/** @type {any} */ bound) => (isTyped(bound) ? bound.text : asText(bound));
  const number = (/** @type {any} */ bound) => (isTyped(bound) ? read(bound).value : bound);
  /** @param {typeof musts[0]} must @param {number | null} value */
  const admits = ({ at_least, at_most, allowed }, value, margin = 0) =>
    value === null ||
    (value + margin >= (number(at_least) ?? -Infinity) &&
      value - margin <= (number(at_most) ?? Infinity) &&
      (allowed?.includes(value) ?? true));
  const worded = musts.map((must) => ({
    column: String(must.column),
    at_least: text(must.at_least),
    at_most: text(must.at_most),
    allowed: criteria[must.column].levels.filter((_, level) => admits(must, level)),
  }));
  /** @param {Api.MustHaveChoice} must */
  function numbered({ column, at_least, at_most, allowed }) {
    const { levels, unit } = criteria[Number(column)];
    const bound = (/** @type {unknown} */ typed) => (typed && !levels.length ? { text: typed, unit } : null);
    const places = levels.length ? (allowed ?? []).map((level) => levels.indexOf(level)) : null;
    return { column: Number(column), at_least: bound(at_least), at_most: bound(at_most), allowed: places };
  }
  /** @param {number} index */
  function ruledOut(index) {
    const must = musts[index];
    const out = alternatives.filter(
      ({ values, margins }) => !admits(must, values[must.column], margins?.[must.column]),
    );
    return out.map(({ name }) => name);
  }
  return html`
    <${MustHaves}
      columns=${criteria.map((criterion, column) => ({ ...criterion, key: String(column) })).filter(({ rated }) => !rated)}
      value=${worded}
      ruledOut=${ruledOut}
      read=${(/** @type {number} */ index, /** @type {"at_least" | "at_most"} */ bound) =>
        isTyped(musts[index][bound]) ? read(musts[index][bound]) : {}}
      onChange=${(/** @type {Api.MustHaveChoice[]} */ next) => edit("/must_haves", "The must-haves", next.map(numbered))} />
  `;
}

/** @param {Editing} props */
function Columns({ problem: { kind, criteria, budget, alternatives }, at, edit }) {
  /** @param {number} column @param {string} field */
  const input = (column, field) => ({
    value: at(`/criteria/${column}/${field}`),
    onChange: (/** @type {string} */ value) =>
      edit(`/criteria/${column}/${field}`, `The ${field} of ${criteria[column].name}`, value),
  });
  const directions = (/** @type {string[]} */ levels) => [...directionsOf(levels), ...(budget ? [] : [DIFFER])];
  return html`
    <details class="card" open=${!alternatives.length}>
      <summary>${alternatives.length ? "Columns" : "The wording of each criterion"}</summary>
      <div class="stack">
        ${criteria.map(
          ({ name, levels, ideal }, column) => html`
            <div class="fields divided" role="group" aria-label="Column ${name}">
              <${Field} label="Name"><${TextInput} maxlength="200" ...${input(column, "name")} /><//>
              <${Field} label="Description"><${TextInput} maxlength="2000" ...${input(column, "description")} /><//>
              ${
                kind === "criteria" &&
                alternatives.length > 0 &&
                ideal === null &&
                html`
                  <${Field} label="What is better">
                    <${Select} options=${directions(levels)} ...${input(column, "direction")} />
                  <//>
                `
              }
            </div>
          `,
        )}
      </div>
    </details>
  `;
}
