// The steps from a table to an open session.
import { Icon } from "../ui/icon.js";
import { useTitle } from "../ui/notice.js";
import { useUnsavedWarning } from "../ui/use-unsaved-warning.js";
import { html, useLayoutEffect, useMemo, useRef } from "../ui/view.js";
import { CellsStep } from "./cells-step.js";
import { ColumnsStep } from "./columns-step.js";
import { OptionsStep } from "./options-step.js";
import { obstacles } from "./plan.js";
import { SourceStep } from "./source-step.js";
import { TrialStep } from "./trial-step.js";

/** @typedef {import("./draft.js").Draft} Draft */

const STEPS = [
  { key: "source", label: "Table", title: "What are you choosing between?", View: SourceStep },
  { key: "cells", label: "Cells", title: "Was your table read correctly?", View: CellsStep },
  { key: "columns", label: "Columns", title: "What do the columns mean?", View: ColumnsStep },
  { key: "options", label: "Options", title: "How should the group decide?", View: OptionsStep },
  { key: "trial", label: "Open", title: "Try the questions, then open", View: TrialStep },
];

/**
 * Each step has an address, so that the browser's Back button goes back one step.
 * @param {number} position
 */
const setPosition = (position) => location.assign(`#new=${STEPS[position].key}`);

/**
 * @param {{adminKey: string, step: string, kept: [Draft | null, (next: Draft | null | ((draft: Draft | null) => Draft
 *   | null)) => void]}} props `kept` is the draft's state, which outlives a visit to another page.
 */
export function Setup({ adminKey, step: wanted, kept: [draft, setDraft] }) {
  const position = Math.max(
    0,
    STEPS.findIndex(({ key }) => draft && key === wanted),
  );
  const pending = useMemo(() => (draft ? obstacles(draft) : []), [draft]);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useTitle("New session");
  useUnsavedWarning(draft !== null);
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
      <nav aria-label="Steps">
        <ol class="steps">
          ${STEPS.map((step, index) => {
            const unsettled = pending.some((obstacle) => obstacle.step === step.key);
            return html`
              <li>
                <button
                  type="button"
                  class=${unsettled ? "unsettled" : ""}
                  disabled=${!draft && index > 0}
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
      <h1 tabindex="-1" ref=${heading}>${title}</h1>
      <${View}
        draft=${draft}
        update=${update}
        adminKey=${adminKey}
        onRead=${onRead}
        pending=${pending}
        goTo=${goTo}
        onOpened=${() => setDraft(null)} />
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
