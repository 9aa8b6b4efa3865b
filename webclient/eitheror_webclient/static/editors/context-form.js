// What participants are told and asked besides the pairs, before a session opens and after.

import { Button, IconButton } from "../ui/button.js";
import { Field, TextArea, TextInput } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { replaced } from "../ui/lists.js";
import { html, useState } from "../ui/view.js";

/** @typedef {Pick<Api.Briefing, "title" | "introduction" | "question" | "closes_at" | "segment_questions">} Context */

const [MOST_SEGMENT_QUESTIONS, MOST_OPTIONS] = [2, 20];

/** @param {{value: Partial<Context>, onChange: (change: Partial<Context>) => void}} props */
export function ContextForm({ value, onChange }) {
  const { introduction, question, closes_at, segment_questions = [] } = value;
  const [open] = useState(Boolean(introduction || question || closes_at || segment_questions.length));
  /** @param {"title" | "introduction" | "question"} name */
  const text = (name) => ({
    value: value[name] ?? "",
    onChange: (/** @type {string} */ next) => onChange({ [name]: next }),
  });
  return html`
    <section class="card stack">
      <${Field} label="Title" hint="Participants see it when they join.">
        <${TextInput} maxlength="200" placeholder="Which vendor should we choose?" ...${text("title")} />
      <//>
      <details open=${open}>
        <summary>Introduction, question, closing time and segments</summary>
        <div class="stack">
          <${Field} label="Introduction" hint="What people should know before they start, and whose view to take.">
            <${TextArea} rows="3" maxlength="2000" ...${text("introduction")} />
          <//>
          <${Field} label="Your own question" hint="It stands above each pair.">
            <${TextInput} maxlength="200" placeholder="Which would you rather have?" ...${text("question")} />
          <//>
          <div class="fields">
            <${ClosingTime} value=${closes_at} onChange=${onChange} />
          </div>
          <${SegmentQuestions} value=${segment_questions} onChange=${onChange} />
        </div>
      </details>
    </section>
  `;
}

/** @param {{value?: string | null, onChange: (change: Partial<Context>) => void}} props */
function ClosingTime({ value, onChange }) {
  const time = value ? new Date(value) : null;
  const local = time && new Date(Number(time) - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  /** @param {string} text */
  const change = (text) => onChange({ closes_at: text ? new Date(text).toISOString() : null });
  return html`
    <${Field}
      label="Closing time"
      error=${time && time < new Date() ? "This time has passed." : ""}
      hint=${time ? `${moment(time)}. Everyone sees it in their own zone.` : "Leave it empty to close by hand."}>
      <${TextInput} type="datetime-local" max="9999-12-31T00:00" value=${local ?? ""} onChange=${change} />
    <//>
  `;
}

/** @param {{value: Api.SegmentQuestion[], onChange: (change: Partial<Context>) => void}} props */
function SegmentQuestions({ value, onChange }) {
  /** @param {number} index @param {Api.SegmentQuestion[]} next */
  const replace = (index, ...next) => onChange({ segment_questions: replaced(value, index, ...next) });
  return html`
    ${value.map(
      (segment, index) => html`
        <div class="segment" role="group" aria-label="Question at joining ${index + 1}">
          <div class="fields">
            <${Field} label="Asked at joining">
              <${TextInput}
                maxlength="200"
                placeholder="Your role"
                value=${segment.name}
                onChange=${(/** @type {string} */ name) => replace(index, { ...segment, name })} />
            <//>
            <${Field}
              label="Its answers"
              hint="One on each line."
              error=${segment.options.length > 1 && faultOf(segment)}>
              <${TextArea}
                rows="3"
                maxlength="500"
                value=${segment.options.join("\n")}
                onChange=${(/** @type {string} */ text) => replace(index, { ...segment, options: text.split("\n") })} />
            <//>
          </div>
          <${IconButton} icon="close" label="Remove this question" onClick=${() => replace(index)} />
        </div>
      `,
    )}
    ${
      value.length < MOST_SEGMENT_QUESTIONS &&
      html`
        <div class="row">
          <${Button}
            look="small"
            icon="plus"
            onClick=${() => onChange({ segment_questions: [...value, { name: "", options: [] }] })}>
            Ask a question at joining
          <//>
          <small>It splits the result by role or site. Others never see a segment of fewer than three.</small>
        </div>
      `
    }
  `;
}

/** @param {Api.SegmentQuestion} segment */
const tidied = ({ name, options }) => ({
  name: name.trim(),
  options: [...new Set(options.map((option) => option.trim()).filter(Boolean))],
});

/** @param {Api.SegmentQuestion} segment */
function faultOf(segment) {
  const { name, options } = tidied(segment);
  if (options.length < 2 || options.length > MOST_OPTIONS) {
    return `A question at joining needs from 2 to ${MOST_OPTIONS} different answers.`;
  }
  return name ? "" : "Say what is asked at joining.";
}

/**
 * As the service takes it. Throws what is wrong with a question that is half typed.
 * @template {Partial<Context>} T @param {T} context @returns {T}
 */
export function usableContext(context) {
  const asked = context.segment_questions?.map(tidied).filter(({ name, options }) => name || options.length);
  const fault = asked?.map(faultOf).find(Boolean);
  if (fault) throw new Error(fault);
  return asked ? { ...context, segment_questions: asked } : context;
}
