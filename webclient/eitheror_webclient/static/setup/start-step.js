// What the facilitator has, and getting it in.

import { Button } from "../ui/button.js";
import { CarefulButton, Confirmation, Dialog } from "../ui/dialog.js";
import { Check, Tiles } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { Failure, Notice, Waiting } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { changeReading, hasContent, NO_DRAFT, withWork, workOf } from "./draft.js";
import { draftTitle } from "./draft-notice.js";
import { ENTRIES } from "./entries.js";
import { EXAMPLES, exampleDraft } from "./examples.js";
import { planFor } from "./planning.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Entry} Entry */
/** @typedef {import("./draft.js").Way} Way */
/** @typedef {import("./draft.js").Editing & {onStart: (draft: Draft) => void}} Props */

const WAYS = [
  ["table", "A table", "Options, with facts such as price and size."],
  ["list", "A list", "Just names or ideas."],
  ["panel", "Candidates to rate", "Each person rates them first."],
  ["criteria", "Only criteria", "No options yet: find the points."],
];
/** @type {Record<Way, Entry[]>} */
const WAY_ENTRIES = {
  table: ["upload", "paste", "type"],
  list: ["names"],
  panel: ["names", "upload", "paste"],
  criteria: [],
};
const ADVICE = {
  table:
    "One row for each alternative, and one column for each thing that matters. Your spreadsheet can stay as it is.",
  list: "People compare them two at a time, by their names alone.",
  panel: "List the candidates, or bring a table of facts about them. A form’s export of ratings can be read too.",
  criteria: "People compare made-up cases. You get points for each level, with which to score real cases later.",
};

/** @param {Props} props */
export function StartStep(props) {
  const { draft, token, update, onStart } = props;
  const { busy, error, run } = useAction();
  const [example, setExample] = useState(/** @type {import("./examples.js").Example | null} */ (null));
  const [taken, setTaken] = useState(example);
  /** @param {import("./examples.js").Example} wanted */
  async function take(wanted) {
    setTaken(wanted);
    onStart(await exampleDraft(wanted, token));
  }
  return html`
    ${
      hasContent(draft) &&
      html`
        <${Notice}>
          Your draft is “${draftTitle(draft)}”. What you change here keeps your other choices.
          <${CarefulButton}
            look="small"
            question="Discard the draft?"
            consequence="Its table and all your choices are lost."
            confirm="Discard"
            action=${async () => update(() => NO_DRAFT)}>
            Discard the draft
          <//>
        <//>
      `
    }
    <${Tiles}
      legend="What you have"
      value=${draft.way}
      options=${WAYS}
      onChange=${(/** @type {Way} */ way) => update(() => ({ way }))} />
    <${Entering} key=${draft.way} ...${props} />
    <${Heading} title="Or start from an example" sentence="Their names and figures are invented." />
    <${Failure} error=${error} />
    <div class="offers">
      ${EXAMPLES.map(
        (each) => html`
          <button
            type="button"
            class="card"
            aria-disabled=${busy}
            onClick=${() => (hasContent(draft) ? setExample(each) : run(() => take(each)))}>
            <span class="badge">${busy && each === taken ? "Loading…" : each.tag}</span>
            <b>${each.title}</b>
            <small>${each.blurb}</small>
          </button>
        `,
      )}
    </div>
    ${
      example &&
      html`
        <${Confirmation}
          question="Replace your draft?"
          consequence="The example takes the place of “${draftTitle(draft)}” and all your choices about it."
          confirm="Replace"
          action=${() => take(example)}
          onClose=${() => setExample(null)} />
      `
    }
  `;
}

/** A new file may have other sheets and headers. @param {Draft} draft @param {File} file @returns {Promise<Draft>} */
async function withFile(draft, file) {
  const { source, choices } = workOf(draft);
  // A chosen file becomes unreadable once it changes on disk, so a draft holds a copy.
  const upload = { name: file.name, content: new Blob([await file.arrayBuffer()]) };
  const reading = source.upload?.name === file.name ? choices.reading : { transpose: choices.reading.transpose };
  const named = file.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " ");
  const title = draft.context.title || named.replace(/^./, (first) => first.toUpperCase());
  const work = { source: { ...source, entry: "upload", upload }, choices: { ...choices, reading } };
  return {
    ...draft,
    ...withWork(draft, /** @type {import("./draft.js").Work} */ (work)),
    context: { ...draft.context, title },
  };
}

/** @param {Props} props */
function Entering({ draft, choices, token, update, choose, onStart }) {
  const [{ source }, entries] = [workOf(draft), WAY_ENTRIES[draft.way]];
  const [entry, setEntry] = useState(source.entry ?? entries[0]);
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const { busy, error, run } = useAction();

  /** What cannot be read replaces nothing. @param {Draft | Promise<Draft>} next */
  const start = (next) =>
    run(async () => {
      setFile(null);
      await planFor(workOf(await next), token);
      onStart(await next);
    });
  /** @param {File} chosen */
  const onFile = (chosen) =>
    source.entry && source.upload?.name !== chosen.name ? setFile(chosen) : start(withFile(draft, chosen));
  /** @param {unknown} content */
  const onChange = (content) =>
    update((now) => withWork(now, { source: { ...workOf(now).source, entry, [entry]: content } }));
  const shown = entry && entry !== source.entry && source[entry] ? { ...source, entry } : source;
  const onward = () => start(shown === source ? draft : { ...draft, ...withWork(draft, { source: shown }) });
  const ready = !entry || shown.entry !== null;
  return html`
    <section class="card stack">
      <p class="muted">${ADVICE[draft.way]}</p>
      ${
        entries.length > 1 &&
        html`
          <${Tiles}
            compact
            legend="How to enter it"
            value=${entry}
            onChange=${setEntry}
            options=${entries.map((key) => [key, ENTRIES[key].label])} />
        `
      }
      ${entry && html`<${ENTRIES[entry].View} value=${source[entry]} onChange=${onChange} onFile=${onFile} />`}
      ${busy && html`<${Waiting}>Reading the table…<//>`}
      <${Failure} error=${error} />
      ${
        (entry === "upload" || entry === "paste") &&
        (error || choices.reading.transpose) &&
        html`
          <${Check}
            label="The alternatives are in columns"
            checked=${Boolean(choices.reading.transpose)}
            onChange=${(/** @type {boolean} */ transpose) => choose(changeReading({ transpose, name_column: null }))} />
        `
      }
      ${
        (entry === "paste" || entry === "type") &&
        html`
          <div class="row end">
            <${Button} look="primary" disabled=${!source[entry]} onClick=${onward}>Read the table<//>
          </div>
        `
      }
    </section>
    ${
      ready &&
      html`
        <div class="action-bar">
          <p />
          <${Button} look="primary" aria-disabled=${busy} onClick=${onward}>Continue <${Icon} name="forward" /><//>
        </div>
      `
    }
    ${
      file &&
      html`
        <${Dialog} title="Keep your choices?" onClose=${() => setFile(null)}>
          <p>“${file.name}” replaces the table of your draft. Is it another version of the same table?</p>
          <div class="row end">
            <${Button} onClick=${() => start(withFile({ ...NO_DRAFT, way: draft.way }, file))}>Start afresh<//>
            <${Button} look="primary" onClick=${() => start(withFile(draft, file))}>Keep my choices<//>
          </div>
        <//>
      `
    }
  `;
}
