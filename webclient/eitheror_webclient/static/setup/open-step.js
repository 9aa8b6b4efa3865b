// The last look: what the engine noticed, the questions as participants will get them, and the button that opens.

import { Question } from "../question/question.js";
import { call, randomKey } from "../service/http.js";
import { Button } from "../ui/button.js";
import { count, list } from "../ui/format.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { sessionAddress } from "../ui/route.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useMemo, useState } from "../ui/view.js";
import { finishedPlan } from "./planning.js";

const MOST_NOTES = 8;

/**
 * @typedef {import("./draft.js").Editing & {doubts: {step: import("./setup.js").Step, message: string}[], current:
 *   boolean, goTo: (step: string) => void, forget: () => Promise<void>}} Props
 */

/** @param {Props} props */
export function OpenStep(props) {
  const { doubts, current, goTo } = props;
  if (!current) return html`<${Waiting}>Checking the table…<//>`;
  if (!doubts.length) return html`<${Trial} ...${props} />`;
  return html`
    <${Panel} title="Before you can open">
      ${doubts.slice(0, MOST_NOTES).map(
        ({ step, message }) => html`
          <${Notice} tone="warn">
            ${message}
            <${Button} look="small" onClick=${() => goTo(step.key)}>Go to ${step.label}<//>
          <//>
        `,
      )}
    <//>
  `;
}

/** @param {Props} props */
function Trial({ draft, plan, token, goTo, forget }) {
  const finished = useMemo(() => finishedPlan(draft, token), [draft]);
  const [answers, setAnswers] = useState(/** @type {(Api.Pair & Api.Reply)[]} */ ([]));
  const trial = useLoaded(async () => {
    const { session, raters } = await finished.catch(() => finishedPlan(draft, token));
    const body = { problem: session.problem, settings: session.settings, answers };
    const step = /** @type {Api.TrialStep} */ (await call("POST", "/trials", { token, body }));
    return { ...step, answers, session, raters };
  }, answers);
  const [key] = useState(randomKey);
  const opening = useAction();
  const step = trial.value;

  async function open() {
    if (!step) return;
    const { id } = await call("POST", "/sessions", { token, key, body: step.session });
    for (const { name, ratings } of step.raters) {
      await call("POST", `/sessions/${id}/participants`, { token, body: { name, external_id: name, ratings } });
    }
    await forget();
    location.replace(sessionAddress(id));
  }

  // This button takes the place of "Continue", so the second click of a double click would skip the last look.
  const clicked = (/** @type {MouseEvent} */ event) => event.detail < 2 && opening.run(open);
  const pair = step?.question;
  const problem = step?.session.problem;
  return html`
    <${Failure} error=${opening.error ?? trial.error} />
    ${step && html`<${Findings} notes=${step.notes} preview=${plan.preview} raters=${step.raters} />`}
    ${!step && !trial.error && html`<${Waiting}>Checking the table…<//>`}
    ${
      step &&
      problem &&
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
                    kind=${problem.kind}
                    criteria=${problem.criteria}
                    question=${step.session.question}
                    settings=${step.session.settings}
                    portfolio=${Boolean(problem.budget)}
                    budget=${problem.budget}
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
      <${Button} onClick=${() => goTo("options")}>Back<//>
      <p />
      <${Button} look="primary" disabled=${!step} aria-disabled=${opening.busy} onClick=${clicked}>Open the session<//>
    </div>
  `;
}

/** @param {{notes: Api.Note[], preview: Api.Preview, raters: Api.Rater[]}} props */
function Findings({ notes, preview, raters }) {
  const out = [...new Set(preview.must_haves?.flatMap(({ ruled_out }) => ruled_out))].map((row) => preview.names[row]);
  const said = notes.map(({ message }) => html`<p>${message}</p>`);
  const rest = said.slice(MOST_NOTES);
  const rated = preview.columns.filter(({ use }) => use === "rate").map(({ name }) => name);
  return html`
    ${out.length > 0 && html`<${Notice}>The must-haves rule out ${list(out, 10)}.<//>`}
    ${
      rated.length > 0 &&
      html`
        <${Notice}>
          ${
            raters.length
              ? `${list(raters.map(({ name }) => name))} have rated already. Send each their personal link from Participants.`
              : `Before these questions, each person rates the alternatives on ${list(rated)}. Their cards show their own ratings, where this preview says “Not rated”.`
          }
        <//>
      `
    }
    ${
      notes.length > 0 &&
      html`
        <${Notice} tone="warn">
          <div>
            ${said.slice(0, MOST_NOTES)}
            ${
              rest.length > 0 &&
              html`<details>
                <summary>${count(rest.length, "more note")}</summary>
                ${rest}
              </details>`
            }
          </div>
        <//>
      `
    }
  `;
}
