// A participant's way through a session: the questions, then the end.
import { Question } from "../question/question.js";
import { comparedColumns } from "../results/aim.js";
import { call } from "../service/http.js";
import { count, percent, titleOf } from "../ui/format.js";
import { Lobby } from "../ui/lobby.js";
import { Failure, Offline, Waiting } from "../ui/notice.js";
import { useLoaded } from "../ui/use-request.js";
import { useTitle } from "../ui/use-title.js";
import { html, useLayoutEffect, useRef } from "../ui/view.js";
import { Ending } from "./ending.js";
import { useConversation } from "./use-conversation.js";

/** @typedef {ReturnType<typeof useConversation>} Conversation */

/** @param {{token: string, onLeave?: () => void}} props */
export function Attendance({ token, onLeave }) {
  const conversation = useConversation(token);
  const { state, online, ended, error } = conversation;
  const get = (/** @type {string} */ path) => call("GET", path, { token });
  const briefing = useLoaded(() => /** @type {Promise<Api.Briefing>} */ (get("/me/session")), state?.edition).value;
  useTitle(briefing?.title ?? "");

  if (ended) {
    return html`
      <${Lobby} title="You are no longer in this session">
        <p class="muted">${ended.message}</p>
        ${onLeave && html`<button type="button" class="button" onClick=${onLeave}>Join again</button>`}
      <//>
    `;
  }
  if (!state || !briefing)
    return html`
      <main class="lobby">
        <${Offline} online=${online} />
        <${Waiting} />
      </main>
    `;
  const over = state.status === "done" || state.status === "closed";
  return html`
    <main class="attendance">
      <${Offline} online=${online} />
      <header>
        <h1>${titleOf(briefing)}</h1>
        ${over || html`<${Progress} state=${state} cap=${briefing.settings.max_questions} />`}
      </header>
      <${Failure} error=${error} />
      ${
        over
          ? html`
              <${Ending}
                token=${token}
                state=${state}
                briefing=${briefing}
                onUndo=${conversation.undo}
                onLeave=${onLeave} />
            `
          : html`<${Asking} conversation=${conversation} state=${state} briefing=${briefing} />`
      }
    </main>
  `;
}

/** @param {{state: Api.State, cap: number}} props */
function Progress({ state, cap }) {
  return html`
    <p class="position" role="status">
      <b>Question ${state.answered + 1}</b>
      of at most ${Math.max(cap, state.answered + 1)}
    </p>
    <progress
      value=${state.progress}
      aria-label="Estimated progress"
      title="About ${percent(state.progress)} done, after ${count(state.answered, "answer")}" />
  `;
}

/** @param {{conversation: Conversation, state: Api.State, briefing: Api.Briefing}} props */
function Asking({ conversation, state, briefing }) {
  // The answered question stays in place until the next one comes, so that the page neither jumps nor loses focus.
  const shown = useRef(state.question);
  shown.current = state.question ?? shown.current;
  const question = shown.current;
  useLayoutEffect(() => void scrollTo(0, 0), [question?.id]);

  if (!question) return html`<${Waiting}>Choosing your question…<//>`;
  const last = state.last_question_id;
  return html`
    <${Question}
      pair=${question}
      id=${question.id}
      kind=${briefing.kind}
      criteria=${comparedColumns(briefing)}
      waiting=${conversation.waiting}
      chosen=${conversation.chosen}
      onAnswer=${(/** @type {Api.Reply} */ reply) => conversation.answer(question.id, reply)}
      onUndo=${last ? () => conversation.undo(last) : null} />
  `;
}
