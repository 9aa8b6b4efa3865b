// The steps from a table to an open session.

import { Icon } from "../ui/icon.js";
import { Pending } from "../ui/notice.js";
import { useRoute } from "../ui/route.js";
import { useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { useUnsavedWarning } from "../ui/use-unsaved-warning.js";
import { html, useLayoutEffect, useMemo, useRef } from "../ui/view.js";
import { CellsStep } from "./cells-step.js";
import { ColumnsStep } from "./columns-step.js";
import { restoreDraft, useKeptDraft } from "./kept-draft.js";
import { OpenStep } from "./open-step.js";
import { OptionsStep } from "./options-step.js";
import { obstacles } from "./plan.js";
import { TableStep } from "./table-step.js";

/** @typedef {import("./draft.js").Draft} Draft */

const STEPS = [
  { key: "table", label: "Table", title: "What are you choosing between?", View: TableStep },
  { key: "cells", label: "Cells", title: "Was your table read correctly?", View: CellsStep },
  { key: "columns", label: "Columns", title: "What do the columns mean?", View: ColumnsStep },
  { key: "options", label: "Options", title: "How should the group decide?", View: OptionsStep },
  { key: "open", label: "Open", title: "Try the questions, then open", View: OpenStep },
];

/**
 * Each step has an address, so that the browser's Back button goes back one step.
 * @param {number} position
 */
const setPosition = (position) => location.assign(`#new=${STEPS[position].key}`);

/** @param {{adminKey: string}} props */
export function Setup({ adminKey }) {
  const { value, error } = useLoaded(async () => ({ draft: await restoreDraft(adminKey) }));
  useTitle("New session");
  if (!value) return html`<main class="page"><${Pending} error=${error} /></main>`;
  return html`<${Steps} adminKey=${adminKey} restored=${value.draft} />`;
}

/** @param {{adminKey: string, restored: Draft | null}} props */
function Steps({ adminKey, restored }) {
  const { draft, setDraft, discard, unsaved } = useKeptDraft(restored);
  const wanted = useRoute().get("new");
  const position = Math.max(
    0,
    STEPS.findIndex(({ key }) => draft && key === wanted),
  );
  const pending = useMemo(() => (draft ? obstacles(draft) : []), [draft]);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useUnsavedWarning(unsaved);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [position]);

  const update = (/** @type {Partial<Draft>} */ change) => setDraft((current) => current && { ...current, ...change });
  const goTo = (/** @type {string} */ key) => setPosition(STEPS.findIndex((step) => step.key === key));
  /** @param {Draft} read */
  function onRead(read) {
    setDraft(read);
    goTo("cells");
  }

  const { key, title, View } = STEPS[position];
  const here = pending.find(({ step }) => step === key);
  return html`
    <main class="page setup stack">
      <${Stepper} position=${position} pending=${pending} started=${draft !== null} />
      <div class="row spread">
        <h1 tabindex="-1" ref=${heading}>${title}</h1>
        <small style=${{ visibility: draft && !unsaved ? "visible" : "hidden" }}>Draft saved</small>
      </div>
      <${View}
        draft=${draft}
        update=${update}
        adminKey=${adminKey}
        onRead=${onRead}
        pending=${pending}
        goTo=${goTo}
        discard=${discard} />
      ${
        draft &&
        position < STEPS.length - 1 &&
        html`
          <div class="action-bar">
            ${
              position > 0 &&
              html`<button type="button" class="button" onClick=${() => setPosition(position - 1)}>Back</button>`
            }
            <p role="status">${here && html`<span>${here.message}</span>`}</p>
            <button type="button" class="button primary" onClick=${() => setPosition(position + 1)}>
              Continue
              <${Icon} name="forward" />
            </button>
          </div>
        `
      }
    </main>
  `;
}

/** @param {{position: number, pending: import("./plan.js").Obstacle[], started: boolean}} props */
function Stepper({ position, pending, started }) {
  return html`
    <nav aria-label="Steps">
      <ol class="steps">
        ${STEPS.map((step, index) => {
          const unsettled = pending.some((obstacle) => obstacle.step === step.key);
          return html`
            <li>
              <button
                type="button"
                class=${unsettled ? "unsettled" : ""}
                disabled=${!started && index > 0}
                aria-current=${index === position ? "step" : null}
                onClick=${() => setPosition(index)}>
                <span class="step-number" aria-hidden="true">
                  ${unsettled ? "!" : index < position ? html`<${Icon} name="check" />` : index + 1}
                </span>
                ${step.label}${unsettled && html`<span class="unseen">(needs you)</span>`}
              </button>
            </li>
          `;
        })}
      </ol>
    </nav>
  `;
}
