// One question with every way to answer it, for participants and for the facilitator's trial.

import { Icon } from "../ui/icon.js";
import { t } from "../ui/language.js";
import { useListener } from "../ui/use-listener.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../ui/view.js";
import { Cards } from "./cards.js";
import { HANDS, isWhatIf, LETTER, sideName } from "./comparison.js";
import { MoreBelow } from "./more-below.js";

/** A new question takes no answer for this long: nobody reads it sooner, so that tap was meant for the last one. */
const DOUBLE_TAP = 500;
/** A wait for the next question is mentioned only once it is this long. */
const SLOW = 1200;

/** @type {Record<string, Api.Choice | "undo">} */
const KEYS = { a: "left", arrowleft: "left", b: "right", arrowright: "right", e: "equal", s: "skip", u: "undo" };

const KEY_HINTS = [
  ["A ←", t("key-left")],
  ["B →", t("key-right")],
  [t("key-shift"), t("key-strongly")],
  ["E", t("key-equal")],
  ["S", t("key-skip")],
  ["U", t("key-undo")],
];

/** @typedef {import("./comparison.js").Framing} Framing */

/**
 * @typedef {object} Props
 * @property {Api.Pair} pair
 * @property {unknown} id Changes with each new question.
 * @property {boolean} waiting The question has been dealt with, and the next has not come.
 * @property {Api.Choice} [chosen]
 * @property {(reply: Api.Reply) => void} onAnswer
 * @property {(() => void) | null} [onUndo] Null while there is nothing to undo.
 * @property {() => void} [onCancel] Takes the place of Undo.
 * @property {Children} [children] Shown under the cards.
 */

/** @param {Props & Framing} props */
export function Question({ pair, id, waiting, chosen, onAnswer, onUndo, onCancel, children, ...framing }) {
  const locked = !useLasted(id, DOUBLE_TAP) || waiting;
  const slow = useLasted(waiting, SLOW) && waiting;
  /** @param {Api.Choice | "undo"} action */
  function act(action, strong = false) {
    if (locked) return;
    if (action === "undo") (onCancel ?? onUndo)?.();
    else onAnswer({ choice: action, strong: strong && (action === "left" || action === "right") });
  }
  useListener("keydown", (event) => {
    const action = KEYS[event.key.toLowerCase()];
    const elsewhere =
      event.target !== document.body && !(/** @type {Element} */ (event.target).closest(".question, h1"));
    if (!action || elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(action, event.shiftKey);
  });

  // Left on a button, the focus would let Space answer a question that has not been read.
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (heading.current?.closest(".question")?.contains(document.activeElement)) heading.current.focus();
  }, [id]);

  /** @param {string} keys @param {() => void} action */
  const button = (keys, action) => ({
    type: "button",
    "aria-disabled": locked,
    "aria-keyshortcuts": keys,
    onClick: action,
  });
  const asked = framing.question || t(usualQuestion(framing));
  return html`
    <div class="question ${locked ? "locked" : ""} ${waiting ? "waiting-next" : ""}">
      <div class="prompt">
        <h2 tabindex="-1" ref=${heading}>${slow ? t("question-slow") : asked}</h2>
        <p>${hints(pair, framing).map((hint) => `${t(hint)} `)}</p>
      </div>
      <${Cards} pair=${pair} framing=${framing} chosen=${chosen} onChoose=${act} />
      ${children}
      <div class="replies">
        <${MoreBelow} id=${id} />
        ${HANDS.map(
          (hand) => html`
            <button class="choose ${hand}" ...${button(LETTER[hand], () => act(hand))}>
              ${t("reply-choose", { letter: LETTER[hand] })}
              <span class="unseen">(${sideName(pair[hand], hand, framing)})</span>
            </button>
          `,
        )}
        <button class="button left" ...${button("Shift+A", () => act("left", true))}>
          ${t("reply-strongly", { letter: LETTER.left })}
        </button>
        <button class="button" ...${button("E", () => act("equal"))}>${t("reply-equal")}</button>
        <button class="button right" ...${button("Shift+B", () => act("right", true))}>
          ${t("reply-strongly", { letter: LETTER.right })}
        </button>
        <button
          class="button quiet"
          ...${button("U", () => act("undo"))}
          aria-disabled=${locked || !(onCancel ?? onUndo)}>
          <${Icon} name="undo" />
          ${t(onCancel ? "cancel" : "reply-undo")}
        </button>
        <button class="button quiet skip" ...${button("S", () => act("skip"))}>
          ${t("reply-skip")}
          <${Icon} name="skip" />
        </button>
      </div>
      <p class="keys">
        ${KEY_HINTS.map(([keys, meaning]) => html`<span>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)} ${meaning}</span>`)}
      </p>
    </div>
  `;
}

/** @param {Framing} framing */
function usualQuestion({ kind, settings }) {
  if (settings?.goal === "weights") return "question-weights";
  return kind === "stakeholders" ? "question-stakeholders" : "question-default";
}

/** The messages that say what to go by, and whose view to take. @param {Api.Pair} pair @param {Framing} framing */
function hints({ left, right }, { kind, criteria, settings }) {
  const imagined = isWhatIf(left) || isWhatIf(right);
  if (settings?.goal === "weights") return ["hint-cases"];
  if (kind !== "criteria") {
    return [kind === "scenarios" ? "hint-scenarios" : "hint-stakeholders", ...(imagined ? ["hint-what-if"] : [])];
  }
  if (!criteria.length) return [];
  if (imagined) return ["hint-what-if", "hint-alike"];
  return [settings?.table_only || settings?.hide_names || left.rows ? "hint-lines-only" : "hint-all-you-know"];
}

/**
 * Whether a value has stayed the same for this long.
 * @param {unknown} value @param {number} milliseconds
 */
function useLasted(value, milliseconds) {
  const spell = useMemo(() => ({}), [value]);
  const [lasted, setLasted] = useState({});
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLasted(spell), milliseconds);
    return () => clearTimeout(timer);
  }, [spell]);
  return lasted === spell;
}
