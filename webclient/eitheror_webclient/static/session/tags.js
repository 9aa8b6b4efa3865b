// Tags on people, which split the result into segments.
import { Field, Select, TextInput } from "../ui/fields.js";
import { html } from "../ui/view.js";

/** The one tag of a session that asks no question at joining. */
const PLAIN_TAG = "Segment";

/** @param {{session: Api.Session, tags: Record<string, string>, onChange: (tags: Record<string, string>) => void}} props */
export function TagFields({ session: { segment_questions: questions }, tags, onChange }) {
  /** @param {string} name */
  const bound = (name) => ({
    value: tags[name] ?? "",
    onChange: (/** @type {string} */ value) =>
      onChange(Object.fromEntries(Object.entries({ ...tags, [name]: value }).filter(([, tag]) => tag))),
  });
  if (!questions.length) {
    return html`<${Field} label="Segment, such as a role or site (optional)">
      <${TextInput} maxlength="200" ...${bound(PLAIN_TAG)} />
    <//>`;
  }
  return questions.map(
    ({ name, options }) => html`
      <${Field} label=${name}>
        <${Select} options=${[["", "Not known"], ...options]} ...${bound(name)} />
      <//>
    `,
  );
}
