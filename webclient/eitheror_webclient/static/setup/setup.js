// The steps from what the facilitator has to an open session.

import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Failure, Notice, Pending, Waiting } from "../ui/notice.js";
import { useRoute } from "../ui/route.js";
import { useArrival } from "../ui/use-arrival.js";
import { useUnsavedWarning } from "../ui/use-listener.js";
import { useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html } from "../ui/view.js";
import { CellsStep } from "./cells-step.js";
import { ColumnsStep } from "./columns-step.js";
import { CriteriaStep } from "./criteria-step.js";
import { hasContent, withWork, workOf } from "./draft.js";
import { draftTitle } from "./draft-notice.js";
import { restoreDraft, useKeptDraft } from "./kept-draft.js";
import { OpenStep } from "./open-step.js";
import { OptionsStep } from "./options-step.js";
import { usePlan } from "./planning.js";
import { StartStep } from "./start-step.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Editing} Editing */
/** @typedef {{key: string, label: string, title: string, View: Function}} Step */

const FIRST_LABELS = { table: "Table", list: "List", panel: "Candidates", criteria: "Start" };
const CELLS = { key: "cells", label: "Cells", title: "Was your table read correctly?", View: CellsStep };
const COLUMNS = { key: "columns", label: "Columns", title: "What do the columns mean?", View: ColumnsStep };
const RATED = { ...COLUMNS, label: "Criteria", title: "What will the panel rate?" };
const CRITERIA = { key: "columns", label: "Criteria", title: "What should earn points?", View: CriteriaStep };
const OPTIONS = { key: "options", label: "Options", title: "How should the group decide?", View: OptionsStep };
const OPEN = { key: "open", label: "Open", title: "Try the questions, then open", View: OpenStep };

/** Each way has only its own steps. @param {Draft} draft @returns {Step[]} */
function stepsOf(draft) {
  const first = { key: "start", label: FIRST_LABELS[draft.way], title: "What do you have?", View: StartStep };
  const panel = (workOf(draft).source.entry ?? "names") === "names" ? [RATED] : [CELLS, RATED];
  return [first, ...{ table: [CELLS, COLUMNS], list: [], panel, criteria: [CRITERIA] }[draft.way], OPTIONS, OPEN];
}

/** Each step has an address, so that the browser's Back button goes back one step. @param {string} key */
const goTo = (key) => location.assign(`#new=${key}`);

/** @param {{adminKey: string}} props */
export function Setup({ adminKey }) {
  const { value, error } = useLoaded(restoreDraft);
  useTitle("New session");
  if (!value) return html`<main class="page"><${Pending} error=${error} /></main>`;
  return html`<${Steps} token=${adminKey} restored=${value} />`;
}

/** @param {{token: string, restored: import("./kept-draft.js").Kept}} props */
function Steps({ token, restored }) {
  const { draft, setDraft, unsaved, rival, resolve, forget } = useKeptDraft(restored);
  /** @type {Editing["update"]} */
  const update = (change) => setDraft((now) => ({ ...now, ...change(now) }));
  /** @type {Editing["choose"]} */
  const choose = (change) =>
    update((now) => withWork(now, { choices: { ...workOf(now).choices, ...change(workOf(now).choices) } }));

  const [work, steps, wanted] = [workOf(draft), stepsOf(draft), useRoute().get("new")];
  const started = draft.way === "criteria" || work.source.entry !== null;
  const position = Math.max(
    0,
    steps.findIndex(({ key }) => started && key === wanted),
  );
  const { plan, current, error } = usePlan(work, token, position === 0, choose);
  const heading = useArrival(position);
  useUnsavedWarning(unsaved);

  // A way without some step settles that step's doubts on its first.
  const doubts = (plan?.preview.doubts ?? []).map(({ step, message }) => ({
    step: steps.find(({ key }) => key === step) ?? steps[0],
    message,
  }));
  const { key, title, View } = steps[position];
  const doubt = doubts.find(({ step }) => step.key === key);
  const props = { draft, choices: work.choices, plan, token, update, choose };
  return html`
    <main class="page setup stack" aria-busy=${position > 0 && !current && !error}>
      <${Stepper}
        steps=${steps}
        position=${position}
        unsettled=${doubts.map(({ step }) => step.key)}
        started=${started} />
      <div class="row spread">
        <h1 ...${heading}>${title}</h1>
        <small style=${{ visibility: hasContent(draft) && !unsaved ? "visible" : "hidden" }}>Draft saved</small>
      </div>
      ${rival && html`<${Clash} rival=${rival} resolve=${resolve} />`}
      ${position > 0 && html`<${Failure} error=${error} />`}
      ${
        position === 0
          ? html`<${View}
              ...${props}
              onStart=${(/** @type {Draft} */ next) => {
                setDraft(next);
                goTo(stepsOf(next)[1].key);
              }} />`
          : plan
            ? html`<${View} ...${props} doubts=${doubts} current=${current} goTo=${goTo} forget=${forget} />`
            : error
              ? html`<${Unread} ...${props} />`
              : html`<${Waiting}>Reading the table…<//>`
      }
      ${
        position > 0 &&
        key !== "open" &&
        html`
          <div class="action-bar">
            <${Button} onClick=${() => goTo(steps[position - 1].key)}>Back<//>
            <p role="status">${doubt && html`<span>${doubt.message}</span>`}</p>
            <${Button} look="primary" onClick=${() => goTo(steps[position + 1].key)}>
              Continue <${Icon} name="forward" />
            <//>
          </div>
        `
      }
    </main>
  `;
}

/** The way out of a choice of sheet, names or orientation under which the table cannot be read. @param {Editing} _ */
function Unread({ choices, choose }) {
  if (!Object.keys(choices.reading).length) return null;
  return html`
    <div>
      <${Button} onClick=${() => choose(() => ({ reading: /** @type {Api.Reading} */ ({}) }))}>
        Let the reader choose the sheet and the names
      <//>
    </div>
  `;
}

/** @param {{rival: Draft, resolve: (winner: "mine" | "theirs") => void}} props */
function Clash({ rival, resolve }) {
  return html`
    <${Notice} tone="bad">
      Another tab has saved the draft “${draftTitle(rival)}”. Only one draft can be kept.
      <div class="row">
        <${Button} look="small" onClick=${() => resolve("theirs")}>Take that one<//>
        <${Button} look="small" onClick=${() => resolve("mine")}>Keep this one<//>
      </div>
    <//>
  `;
}

/** @param {{steps: Step[], position: number, unsettled: string[], started: boolean}} props */
function Stepper({ steps, position, unsettled, started }) {
  return html`
    <nav aria-label="Steps">
      <ol class="steps">
        ${steps.map(({ key, label }, index) => {
          const open = unsettled.includes(key);
          return html`
            <li>
              <button
                type="button"
                class=${open ? "unsettled" : ""}
                disabled=${!started && index > 0}
                aria-current=${index === position ? "step" : null}
                onClick=${() => goTo(key)}>
                <span class="step-number" aria-hidden="true">
                  ${open ? "!" : index < position ? html`<${Icon} name="check" />` : index + 1}
                </span>
                ${label}${open && html`<span class="unseen">(needs you)</span>`}
              </button>
            </li>
          `;
        })}
      </ol>
    </nav>
  `;
}
