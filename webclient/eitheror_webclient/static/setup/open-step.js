// The last look: what the engine noticed, the questions as participants will get them, and the button that opens.

import { Question } from "../question/question.js";
import { comparedColumns } from "../results/aim.js";
import { call, randomKey } from "../service/http.js";
import { count, number } from "../ui/format.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { sessionAddress } from "../ui/route.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { keepDraft } from "./kept-draft.js";
import { planOf } from "./plan.js";

const MOST_NOTES = 8;

/**
 * @typedef {{draft: import("./draft.js").Draft, adminKey: string, goTo: (step: string) => void}} Props
 */

/** @param {Props & {pending: import("./plan.js").Obstacle[]}} props */
export function OpenStep({ pending, ...props }) {
  if (!pending.length) return html`<${Trial} ...${props} />`;
  return html`
    <section class="card stack">
      <h2>Before you can open</h2>
      ${pending.map(
        ({ step, message }) => html`
          <${Notice} tone="warn">
            <div class="row spread">
              ${message}
              <button type="button" class="button small" onClick=${() => props.goTo(step)}>Go to ${step}</button>
            </div>
          <//>
        `,
      )}
    </section>
  `;
}

/** @param {Props} props */
function Trial({ draft, adminKey: token, goTo }) {
  const plan = useMemo(() => planOf(draft), [draft]);
  const [answers, setAnswers] = useState(/** @type {(Api.Pair & Api.Reply)[]} */ ([]));
  const trial = useLoaded(async () => {
    const step = /** @type {Api.TrialStep} */ (await call("POST", "/trials", { token, body: { ...plan, answers } }));
    return { ...step, answers };
  }, answers);
  const [key] = useState(randomKey);
  const opening = useAction();

  async function open() {
    const { id } = await call("POST", "/sessions", { token, key, body: { title: draft.title.trim(), ...plan } });
    await keepDraft(null);
    location.replace(sessionAddress(id));
  }

  // This button takes the place of "Continue", so the second click of a double click would skip the last look.
  const clicked = (/** @type {MouseEvent} */ event) => event.detail < 2 && opening.run(open);
  const step = trial.value;
  const pair = step?.question;
  return html`
    <${Failure} error=${opening.error ?? trial.error} />
    ${step && html`<${Findings} step=${step} rows=${plan.problem.alternatives.length} />`}
    ${!step && !trial.error && html`<${Waiting}>Checking the table…<//>`}
    ${
      step &&
      html`
        <section class="trial stack" aria-label="Trial">
          <p class="row spread">
            <span class="badge">Preview</span>
            <small role="status">Question ${step.answers.length + 1}. These answers are not kept.</small>
          </p>
          ${
            pair
              ? html`
                  <${Question}
                    pair=${pair}
                    id=${step.answers}
                    kind=${draft.kind}
                    criteria=${comparedColumns({ criteria: plan.problem.criteria, portfolio: draft.budget !== null })}
                    waiting=${step.answers !== answers}
                    onAnswer=${(/** @type {Api.Reply} */ reply) => setAnswers([...answers, { ...pair, ...reply }])}
                    onUndo=${answers.length ? () => setAnswers(answers.slice(0, -1)) : null} />
                `
              : html`<p class="waiting">There is nothing ${answers.length ? "more " : ""}to ask.</p>`
          }
        </section>
      `
    }
    <div class="action-bar">
      <button type="button" class="button" onClick=${() => goTo("options")}>Back</button>
      <p />
      <button type="button" class="button primary" disabled=${!step} aria-disabled=${opening.busy} onClick=${clicked}>
        Open the session
      </button>
    </div>
  `;
}

/** @param {{step: Api.TrialStep, rows: number}} props */
function Findings({ step: { notes, candidates }, rows }) {
  return html`
    ${
      candidates < rows &&
      html`<${Notice}>${number(candidates)} of the ${number(rows)} alternatives meet the must-haves.<//>`
    }
    ${
      notes.length > 0 &&
      html`
        <${Notice} tone="warn">
          ${notes.slice(0, MOST_NOTES).map(({ message }) => html`<p>${message}</p>`)}
          ${
            notes.length > MOST_NOTES &&
            html`
              <details>
                <summary>${count(notes.length - MOST_NOTES, "more note")}</summary>
                ${notes.slice(MOST_NOTES).map(({ message }) => html`<p>${message}</p>`)}
              </details>
            `
          }
        <//>
      `
    }
  `;
}
