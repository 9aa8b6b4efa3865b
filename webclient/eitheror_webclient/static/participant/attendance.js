// A participant's way through a session: any ratings, the questions, then the end.

import { Question } from "../question/question.js";
import { call, ServiceError } from "../service/http.js";
import { useEdition } from "../service/use-edition.js";
import { Button } from "../ui/button.js";
import { titleOf } from "../ui/format.js";
import { rich, t } from "../ui/language.js";
import { LanguageSwitch } from "../ui/language-switch.js";
import { Lobby } from "../ui/lobby.js";
import { Failure, Notice, Offline, Waiting } from "../ui/notice.js";
import { currentRoute, useRoute } from "../ui/route.js";
import { useTitle } from "../ui/use-title.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/view.js";
import { Ending } from "./ending.js";
import { Ratings } from "./ratings.js";
import { Review } from "./review.js";
import { useConversation } from "./use-conversation.js";
import { rememberPerson } from "./use-identity.js";
import { Deadline, Welcome } from "./welcome.js";

/** @typedef {ReturnType<typeof useConversation>} Conversation */
/** @typedef {{token: string, conversation: Conversation, state: Api.State, briefing: Api.Briefing}} Props */

/** The view is in the address, so that the phone's own Back leaves it. @param {"answers" | "ratings" | null} view */
function show(view) {
  const route = currentRoute();
  if (view) route.set("view", view);
  else route.delete("view");
  location.assign(`#${route}`);
}

/** `onLeave` is there for those who joined by a code. @param {{token: string, onLeave?: () => void}} props */
export function Attendance({ token, onLeave }) {
  const conversation = useConversation(token);
  const { state, online, ended, error } = conversation;
  const briefing = useEdition(
    () => /** @type {Promise<Api.Briefing>} */ (call("GET", "/me/session", { token, seconds: 15 })),
    state?.edition,
  );
  const [welcomed, setWelcomed] = useState(Boolean(onLeave));
  const view = useRoute().get("view");
  // Others' answers, or an edit, can reopen the questions of someone who had finished.
  const finishedAt = useRef(-1);
  if (state?.status === "done") finishedAt.current = state.answered;
  else if (state?.answered !== finishedAt.current) finishedAt.current = -1;
  const progress = useProgress(state);
  // Only a link that has proved to work is worth resuming.
  useLayoutEffect(() => void (state && rememberPerson(token)), [state === null]);
  useTitle(briefing?.title ?? "");

  if (ended) {
    const removed = ended instanceof ServiceError && ended.reason === "removed";
    return html`
      <${Lobby} title=${t(removed ? "removed-title" : "lapsed-title")}>
        <p class="muted">${t(removed ? "removed-text" : "lapsed-text")}</p>
        ${onLeave && html`<${Button} onClick=${onLeave}>${t("join-again")}<//>`}
      <//>
    `;
  }
  if (!state || !briefing) return html`<main class="lobby"><${Offline} online=${online} /><${Waiting} /></main>`;
  const closed = state.status === "closed";
  if (briefing.introduction && !welcomed && !state.answered && !closed) {
    return html`
      <${Lobby} title=${titleOf(briefing)}>
        <${Welcome} session=${briefing} />
        <${Button} look="primary large" onClick=${() => setWelcomed(true)}>${t("join-start")}<//>
      <//>
    `;
  }

  const props = { token, conversation, state, briefing };
  const rating = state.status === "rating" || (view === "ratings" && canRate(props));
  const asking = !rating && view !== "answers" && !closed && state.status !== "done";
  function content() {
    if (rating) return html`<${Ratings} ...${props} onDone=${() => view && show(null)} />`;
    if (view === "answers") return html`<${Review} ...${props} onBack=${() => show(null)} />`;
    if (asking) return html`<${Asking} ...${props} />`;
    return html`<${Ending} ...${props} onLeave=${onLeave}><${Extras} ...${props} /><//>`;
  }
  return html`
    <main class="attendance">
      <${Offline} online=${online} />
      <header>
        <h1>${titleOf(briefing)}</h1>
        ${asking ? html`<${Progress} ...${props} progress=${progress} />` : html`<${LanguageSwitch} />`}
        ${closed || html`<${Deadline} session=${briefing} />`}
      </header>
      <${Failure} error=${error} />
      ${asking && state.question && finishedAt.current >= 0 && html`<${Notice}>${t("question-again")}<//>`} ${content()}
    </main>
  `;
}

/** @param {Props} props */
const canRate = ({ state, briefing }) => state.status !== "closed" && briefing.criteria.some(({ rated }) => rated);

/**
 * The engine's estimate falls after a surprising answer. The bar then stands still, and only an undo moves it back.
 * @param {Api.State | null} state
 */
function useProgress(state) {
  /** The furthest that it has been, by the number of answers. */
  const reached = useRef([0]).current;
  if (!state) return 0;
  reached.length = state.answered + 1;
  if (state.status === "asking") reached[state.answered] = Math.max(reached[state.answered] ?? 0, state.progress);
  return Math.max(0, ...Object.values(reached));
}

/** @param {Props & {progress: number}} props */
function Progress({ state: { answered }, briefing, progress }) {
  const most = Math.max(briefing.settings.max_questions, answered + 1);
  const position = html`<b>${t("progress-question", { number: answered + 1 })}</b>`;
  return html`
    <p class="position" role="status">${rich("progress-position", { position }, { most })}</p>
    <progress value=${progress} aria-label=${t("progress-label")} />
  `;
}

/** The ways to what a person has said so far. @param {Props & {children?: Children}} props */
function Extras(props) {
  /** @param {"answers" | "ratings"} view @param {string} label */
  const way = (view, label) => html`<${Button} look="quiet small" onClick=${() => show(view)}>${label}<//>`;
  return html`
    <div class="row extras">
      ${props.state.answered > 0 && way("answers", t("review-open"))}
      ${canRate(props) && way("ratings", t("ratings-open"))} ${props.children}
    </div>
  `;
}

/** @param {Props} props */
function Asking(props) {
  const { conversation, state, briefing } = props;
  // The answered question stays in place until the next one comes, so that the page does not jump.
  const shown = useRef(state.question);
  shown.current = state.question ?? shown.current;
  const question = shown.current;
  useLayoutEffect(() => void scrollTo(0, 0), [question?.id]);

  if (!question) return html`<${Waiting}>${t("question-choosing")}<//>`;
  const last = state.last_question_id;
  return html`
    <${Question}
      ...${briefing}
      pair=${question}
      id=${question.id}
      waiting=${conversation.waiting}
      chosen=${conversation.chosen}
      onAnswer=${(/** @type {Api.Reply} */ reply) => conversation.answer(question.id, reply)}
      onUndo=${last ? () => conversation.undo(last) : null}>
      ${
        briefing.introduction &&
        html`
          <details class="folded">
            <summary>${t("introduction-open")}</summary>
            <p class="introduction">${briefing.introduction}</p>
          </details>
        `
      }
      <${Extras} ...${props}><${LanguageSwitch} /><//>
    <//>
  `;
}
