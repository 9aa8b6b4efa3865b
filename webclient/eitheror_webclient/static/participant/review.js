// A participant's own answers, each of which can be taken back.
import { compare, isWhatIf, LETTER, sideName } from "../question/comparison.js";
import { call } from "../service/http.js";
import { Failure } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/**
 * @param {{token: string, answered: number, criteria: Api.Criterion[],
 *   conflicts: Api.MemberExplanation["consistency"]["conflicts"], onUndo: ((id: string) => void) | null}} props
 */
export function Review({ token, answered, criteria, conflicts, onUndo }) {
  const { value, error } = useLoaded(
    () => /** @type {Promise<{answers: Api.GivenAnswer[]}>} */ (call("GET", "/me/answers", { token })),
    answered,
  );
  return html`
    <details class="card review">
      <summary>
        Review your answers${conflicts.length > 0 && html`<span class="badge warn">${conflicts.length} to check</span>`}
      </summary>
      <${Failure} error=${error} />
      <ol>
        ${value?.answers.map(
          (answer, position) => html`
            <li class="stack" key=${answer.question_id}>
              <div class="row spread">
                <b>${position + 1}. ${said(answer)}</b>
                ${
                  onUndo &&
                  html`
                    <button type="button" class="button small" onClick=${() => onUndo(answer.question_id)}>
                      Change
                      <span class="unseen">answer ${position + 1}</span>
                    </button>
                  `
                }
              </div>
              ${
                conflicts.some((c) => c.position === position) &&
                html`<span class="badge warn">Goes against your other answers</span>`
              }
              <${Differences} answer=${answer} criteria=${criteria} />
            </li>
          `,
        )}
      </ol>
    </details>
  `;
}

/** @param {Api.GivenAnswer} answer */
function said(answer) {
  if (answer.choice === "skip") return "You skipped this one";
  if (answer.choice === "equal") return "You found them about equal";
  return `You ${answer.strong ? "strongly preferred" : "chose"} ${label(answer, answer.choice)}`;
}

/** @param {{answer: Api.GivenAnswer, criteria: Api.Criterion[]}} props */
function Differences({ answer, criteria }) {
  const mark = (/** @type {Api.Choice} */ hand) => (answer.choice === hand ? "picked" : "");
  return html`
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col" class=${mark("left")}>${label(answer, "left")}</th>
          <th scope="col" class=${mark("right")}>${label(answer, "right")}</th>
        </tr>
      </thead>
      <tbody>
        ${compare(answer, criteria)
          .filter((line) => line.better)
          .map(
            (line) => html`
              <tr>
                <th scope="row">${line.name}</th>
                <td class=${mark("left")}>${line.left}</td>
                <td class=${mark("right")}>${line.right}</td>
              </tr>
            `,
          )}
      </tbody>
    </table>
  `;
}

/** @param {Api.Pair} pair @param {"left" | "right"} hand */
const label = (pair, hand) => (isWhatIf(pair[hand]) ? `What-if ${LETTER[hand]}` : sideName(pair[hand], hand));
