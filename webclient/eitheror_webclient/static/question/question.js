// One question with every way to answer it, for participants and for the facilitator's trial.
import { Icon } from "../ui/icon.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../ui/view.js";
import { Cards } from "./cards.js";
import { isWhatIf } from "./comparison.js";

/** A new question takes no answer for this long: nobody reads it sooner, so that tap was meant for the last one. */
const DOUBLE_TAP = 500;
/** A wait for the next question is mentioned only once it is this long. */
const SLOW = 1200;

/** @type {Record<string, Api.Choice | "undo">} */
const KEYS = { a: "left", arrowleft: "left", b: "right", arrowright: "right", e: "equal", s: "skip", u: "undo" };

const KEY_HINTS = [
  ["A ←", "left"],
  ["B →", "right"],
  ["Shift", "strongly"],
  ["E", "equal"],
  ["S", "skip"],
  ["U", "undo"],
];

const HINTS = {
  criteria: "Assume that they are alike in every other way.",
  scenarios: "Only one of these futures will come true.",
  stakeholders: "Each line shows how one party fares.",
};

/**
 * @typedef {object} Props
 * @property {Api.Pair} pair
 * @property {unknown} id Changes with each new question.
 * @property {Api.Kind} kind
 * @property {Api.Criterion[]} criteria
 * @property {boolean} waiting The question has been dealt with, and the next has not come.
 * @property {Api.Choice} [chosen]
 * @property {(reply: Api.Reply) => void} onAnswer
 * @property {(() => void) | null} onUndo
 */

/** @param {Props} props */
export function Question({ pair, id, kind, criteria, waiting, chosen, onAnswer, onUndo }) {
  const locked = !useLasted(id, DOUBLE_TAP) || waiting;
  const slow = useLasted(waiting, SLOW) && waiting;
  /** @param {Api.Choice | "undo"} action */
  function act(action, strong = false) {
    if (locked) return;
    if (action === "undo") onUndo?.();
    else onAnswer({ choice: action, strong: strong && (action === "left" || action === "right") });
  }
  useKeys(act);

  /** @param {string} keys @param {() => void} action */
  const button = (keys, action) => ({
    type: "button",
    "aria-disabled": locked,
    "aria-keyshortcuts": keys,
    onClick: action,
  });
  const imagined = isWhatIf(pair.left) || isWhatIf(pair.right);
  return html`
    <div class="question ${locked ? "locked" : ""} ${waiting ? "waiting-next" : ""}">
      <div class="prompt">
        <h2>${slow ? "One moment…" : "Which would you rather have?"}</h2>
        <p>${imagined ? "A “what if” is made up, to learn what matters to you." : HINTS[kind]}</p>
      </div>
      <${Cards} pair=${pair} kind=${kind} criteria=${criteria} chosen=${chosen} locked=${locked} onChoose=${act} />
      <div class="replies">
        <button class="button left" ...${button("Shift+A", () => act("left", true))}>Strongly A</button>
        <button class="button" ...${button("E", () => act("equal"))}>About equal</button>
        <button class="button right" ...${button("Shift+B", () => act("right", true))}>Strongly B</button>
        <button class="button quiet" ...${button("U", () => act("undo"))} aria-disabled=${locked || !onUndo}>
          <${Icon} name="undo" />
          Undo
        </button>
        <button class="button quiet skip" ...${button("S", () => act("skip"))}>
          Skip
          <${Icon} name="skip" />
        </button>
      </div>
      <p class="keys">
        ${KEY_HINTS.map(([keys, meaning]) => html`<span>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)} ${meaning}</span>`)}
      </p>
    </div>
  `;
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

/** @param {(action: Api.Choice | "undo", strong: boolean) => void} act */
function useKeys(act) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      const action = KEYS[event.key.toLowerCase()];
      const elsewhere =
        event.target !== document.body && !(/** @type {Element} */ (event.target).closest(".question, h1"));
      if (!action || elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      latest.current(action, event.shiftKey);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
