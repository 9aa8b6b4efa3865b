// A participant's own answers. Each stands, in its place, until a new one replaces it.

import { compare, contents, HANDS, sideName, spending } from "../question/comparison.js";
import { Question } from "../question/question.js";
import { call } from "../service/http.js";
import { Button } from "../ui/button.js";
import { list } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Failure, Notice, Pending } from "../ui/notice.js";
import { useArrival } from "../ui/use-arrival.js";
import { useAction, useLoaded } from "../ui/use-request.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/view.js";

/** @typedef {import("./attendance.js").Props} Props */

/** @param {Props & {onBack: () => void}} props */
export function Review({ token, state, briefing, onBack }) {
  const given = useLoaded(
    () => /** @type {Promise<Api.Answers>} */ (call("GET", "/me/answers", { token, seconds: 15 })),
    state.version,
  );
  // Before the end, the marks would nudge a person to agree with the model while it is still learning from them.
  const over = state.status === "done" || state.status === "closed";
  const own = useLoaded(
    async () =>
      over && state.answered ? /** @type {Api.OwnResult} */ (await call("GET", "/me/result", { token })) : null,
    `${over} ${JSON.stringify(given.value?.answers.map(({ choice, strong }) => [choice, strong]))}`,
  );
  const [changing, setChanging] = useState("");
  const heading = useArrival();
  const changed = useRef("");
  useLayoutEffect(() => {
    if (changing) changed.current = changing;
    else document.getElementById(changed.current)?.focus();
  }, [changing]);

  const answers = given.value?.answers;
  const open = state.status !== "closed";
  const old = open && answers?.find(({ question_id }) => question_id === changing);
  if (old) {
    const finish = () => setChanging("");
    return html`<${Change} token=${token} briefing=${briefing} old=${old} onStored=${given.reload} onEnd=${finish} />`;
  }
  const conflicts = own.value?.explanation.consistency.conflicts ?? [];
  return html`
    <div class="review stack">
      <div class="row spread">
        <h2 ...${heading}>${t("review-title")}</h2>
        <${Button} icon="back" onClick=${onBack}>${t("back")}<//>
      </div>
      ${!answers && html`<${Pending} error=${given.error} />`}
      <ol class="stack">
        ${answers?.map(
          (answer, position) => html`
            <li class="card stack" key=${answer.question_id}>
              <div class="row spread">
                <b>${position + 1}. ${said(answer, briefing)}</b>
                ${
                  open &&
                  html`
                    <${Button}
                      look="small"
                      id=${answer.question_id}
                      aria-label=${t("review-change-label", { number: position + 1 })}
                      onClick=${() => setChanging(answer.question_id)}>
                      ${t("review-change")}
                    <//>
                  `
                }
              </div>
              ${conflicts.some((c) => c.position === position) && html`<span class="badge warn">${t("review-conflict")}</span>`}
              <${Differences} answer=${answer} briefing=${briefing} />
            </li>
          `,
        )}
      </ol>
    </div>
  `;
}

/**
 * @param {{token: string, briefing: Api.Briefing, old: Api.GivenAnswer, onStored: () => unknown, onEnd: () => void}} props
 */
function Change({ token, briefing, old, onStored, onEnd }) {
  const { busy, error, run } = useAction();
  const [choice, setChoice] = useState(old.choice);
  /** @param {Api.Reply} reply */
  async function replace(reply) {
    setChoice(reply.choice);
    await call("PUT", "/me/answers", { token, body: { question_id: old.question_id, ...reply }, seconds: 10 });
    await onStored();
    onEnd();
  }
  return html`
    <div ...${useArrival()}><${Notice}>${t("review-changing", { said: said(old, briefing) })}<//></div>
    <${Failure} error=${error} />
    <${Question}
      ...${briefing}
      pair=${old}
      id=${old.question_id}
      waiting=${busy}
      chosen=${busy ? choice : old.choice}
      onAnswer=${(/** @type {Api.Reply} */ reply) => run(() => replace(reply))}
      onCancel=${onEnd} />
  `;
}

/** @param {Api.GivenAnswer} answer @param {Api.Briefing} briefing */
function said(answer, briefing) {
  if (answer.choice === "skip") return t("said-skip");
  if (answer.choice === "equal") return t("said-equal");
  const name = sideName(answer[answer.choice], answer.choice, briefing);
  return t(answer.strong ? "said-strongly" : "said-chose", { name });
}

/** @param {{answer: Api.GivenAnswer, briefing: Api.Briefing}} props */
function Differences({ answer, briefing }) {
  const mark = (/** @type {Api.Choice} */ hand) => (answer.choice === hand ? "picked" : "");
  const lines = compare(answer, briefing)
    .filter((line) => !line.same)
    .map(({ name, left, right }) => [name, left, right]);
  if (answer.left.rows) {
    lines.unshift(
      [t("review-only"), ...HANDS.map((hand) => list(contents(answer, hand, briefing).only, 20) || "–")],
      [t("review-cost"), ...HANDS.map((hand) => spending(answer[hand], briefing) || "–")],
    );
  }
  const [left, right] = HANDS.map((hand) => sideName(answer[hand], hand, briefing));
  if (!lines.length) return html`<p class="muted">${t("review-pair", { left, right })}</p>`;
  const { both } = contents(answer, "left", briefing);
  return html`
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col" class=${mark("left")}>${left}</th>
          <th scope="col" class=${mark("right")}>${right}</th>
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          ([name, ...cells]) => html`
            <tr>
              <th scope="row">${name}</th>
              ${HANDS.map((hand, position) => html`<td class=${mark(hand)}>${cells[position]}</td>`)}
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${both.length > 0 && html`<small>${t("review-both", { names: list(both, 20) })}</small>`}
  `;
}
